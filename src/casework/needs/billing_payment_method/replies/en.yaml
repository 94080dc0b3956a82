need_billing.payment_method: Update my card, or retry a payment
