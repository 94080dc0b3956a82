is_that_it: >-
  Para ter a certeza de que percebi, é disto que precisa? {{ need }} {% for refund in refunds %}(Eu reembolsaria
  {{ refund.amount|money }} de {{ refund.bill_id }}.) {% endfor %}
found_facts: |
  Isto é o que consta na sua conta:
  {% for fact in facts %}- {{ fact }}
  {% endfor %}Quer que uma pessoa veja isto com mais atenção?
fact_invoice_line: >-
  A sua fatura de {{ invoice.at|date }} inclui {{ line.amount|money }} por «{{ line.description }}».
  {% if line.proration %}É um valor proporcional, relativo a parte do período de faturação.{% endif %}
fact_payment: >-
  Um pagamento de {{ payment.amount|money }} de {{ payment.at|date }}{% if payment.order_id %} para
  {{ payment.order_id }}{% endif %}
  {{ {"captured": "foi cobrado", "authorised": "é apenas uma retenção", "pending": "está pendente", "failed": "falhou", "voided": "foi libertado"}[payment.status] }}.
  {% for refund in payment.refunds %}Um reembolso de {{ refund.amount|money }} desse pagamento
  {{ {"pending": "está a caminho", "succeeded": "está concluído", "failed": "falhou"}[refund.status] }}.
  {% endfor %}
fact_order: >-
  A encomenda {{ order.id }} de {{ order.placed_at|date }}, de {{ order.total|money }},
  {{ {"processing": "está em preparação", "partly_shipped": "foi enviada em parte", "shipped": "foi enviada", "delivered": "consta como entregue", "cancelled": "está cancelada"}[order.status] }}.
fact_subscription: >-
  A sua subscrição {{ subscription.plan.name }}, de {{ subscription.plan.price|money }},
  {{ {"active": "está ativa", "trialing": "está em período experimental", "past_due": "tem um pagamento em atraso", "paused": "está em pausa", "cancelled": "terminou"}[subscription.status] }}.
