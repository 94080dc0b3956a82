why_payment_declined: El pago no se ha completado, así que tu plan no ha cambiado.
