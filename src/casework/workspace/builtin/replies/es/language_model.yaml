is_that_it: >-
  Para estar seguro de entenderte, ¿es esto lo que necesitas? {{ need }} {% for refund in refunds %}(Reembolsaría
  {{ refund.amount|money }} de {{ refund.bill_id }}.) {% endfor %}
found_facts: |
  Esto es lo que consta en tu cuenta:
  {% for fact in facts %}- {{ fact }}
  {% endfor %}¿Quieres que una persona lo revise más a fondo?
fact_invoice_line: >-
  Tu factura del {{ invoice.at|date }} incluye {{ line.amount|money }} por «{{ line.description }}».
  {% if line.proration %}Es un importe prorrateado, por una parte del periodo de facturación.{% endif %}
fact_payment: >-
  Un pago de {{ payment.amount|money }} del {{ payment.at|date }}{% if payment.order_id %} para
  {{ payment.order_id }}{% endif %}
  {{ {"captured": "se cobró", "authorised": "es solo una retención", "pending": "está pendiente", "failed": "falló", "voided": "se liberó"}[payment.status] }}.
  {% for refund in payment.refunds %}Un reembolso de {{ refund.amount|money }} de ese pago
  {{ {"pending": "está en camino", "succeeded": "se ha completado", "failed": "falló"}[refund.status] }}.
  {% endfor %}
fact_order: >-
  El pedido {{ order.id }} del {{ order.placed_at|date }}, por {{ order.total|money }},
  {{ {"processing": "se está preparando", "partly_shipped": "se ha enviado en parte", "shipped": "se ha enviado", "delivered": "figura como entregado", "cancelled": "está cancelado"}[order.status] }}.
fact_subscription: >-
  Tu suscripción {{ subscription.plan.name }}, de {{ subscription.plan.price|money }},
  {{ {"active": "está activa", "trialing": "está en periodo de prueba", "past_due": "tiene un pago vencido", "paused": "está en pausa", "cancelled": "ha terminado"}[subscription.status] }}.
