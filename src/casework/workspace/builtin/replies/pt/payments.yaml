why_payment_declined: O pagamento não foi concluído, por isso o seu plano não mudou.
