need_billing.payment_method: Actualizar mi tarjeta o reintentar un pago
