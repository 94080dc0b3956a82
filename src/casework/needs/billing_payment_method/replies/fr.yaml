need_billing.payment_method: Changer de carte ou relancer un paiement
