why_payment_declined: Die Zahlung ist fehlgeschlagen, daher bleibt Ihr Tarif unverändert.
