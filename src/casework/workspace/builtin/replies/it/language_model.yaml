is_that_it: >-
  Per essere sicuro di aver capito: è questo che ti serve? {{ need }}
  {% for refund in refunds %}(Rimborserei {{ refund.amount|money }} per {{ refund.bill_id }}.) {% endfor %}
found_facts: |
  Ecco cosa risulta dai tuoi dati:
  {% for fact in facts %}- {{ fact }}
  {% endfor %}Vuoi che una persona approfondisca?
fact_invoice_line: >-
  La tua fattura datata {{ invoice.at|date }} riporta {{ line.amount|money }} per «{{ line.description }}».
  {% if line.proration %}È un importo proporzionale, per una parte del periodo di fatturazione.{% endif %}
fact_payment: >-
  Un pagamento di {{ payment.amount|money }} in data {{ payment.at|date }}{% if payment.order_id %} per {{ payment.order_id }}{% endif %}
  {{ {"captured": "è stato incassato", "authorised": "è solo una preautorizzazione", "pending": "è in sospeso",
  "failed": "non è riuscito", "voided": "è stato sbloccato"}[payment.status] }}.
  {% for refund in payment.refunds %}Un rimborso di {{ refund.amount|money }} su quel pagamento
  {{ {"pending": "è in arrivo", "succeeded": "è completato", "failed": "non è riuscito"}[refund.status] }}. {% endfor %}
fact_order: >-
  L'ordine {{ order.id }} ({{ order.placed_at|date }}), di {{ order.total|money }},
  {{ {"processing": "è in preparazione", "partly_shipped": "è stato spedito in parte", "shipped": "è stato spedito",
  "delivered": "risulta consegnato", "cancelled": "è annullato"}[order.status] }}.
fact_subscription: >-
  Il tuo abbonamento {{ subscription.plan.name }}, da {{ subscription.plan.price|money }},
  {{ {"active": "è attivo", "trialing": "è in prova", "past_due": "ha un pagamento scaduto",
  "paused": "è sospeso", "cancelled": "è terminato"}[subscription.status] }}.
