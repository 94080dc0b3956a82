need_billing.payment_method: Karte ändern oder Zahlung wiederholen
