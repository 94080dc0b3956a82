need_billing.payment_method: Atualizar o cartão ou repetir um pagamento
