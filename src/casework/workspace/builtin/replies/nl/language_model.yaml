is_that_it: >-
  Om zeker te weten dat ik je goed begrijp: is dit wat je nodig hebt? {{ need }}
  {% for refund in refunds %}(Ik zou {{ refund.amount|money }} terugbetalen voor {{ refund.bill_id }}.) {% endfor %}
found_facts: |
  Dit staat er in je gegevens:
  {% for fact in facts %}- {{ fact }}
  {% endfor %}Wil je dat een medewerker er verder naar kijkt?
fact_invoice_line: >-
  Op je factuur van {{ invoice.at|date }} staat {{ line.amount|money }} voor ‘{{ line.description }}’.
  {% if line.proration %}Dat bedrag is naar rato berekend, voor een deel van een factuurperiode.{% endif %}
fact_payment: >-
  Een betaling van {{ payment.amount|money }} op {{ payment.at|date }}{% if payment.order_id %} voor {{ payment.order_id }}{% endif %}
  {{ {"captured": "is afgeschreven", "authorised": "is alleen een reservering", "pending": "is in behandeling",
  "failed": "is mislukt", "voided": "is vrijgegeven"}[payment.status] }}.
  {% for refund in payment.refunds %}Een terugbetaling van {{ refund.amount|money }} daarvan
  {{ {"pending": "is onderweg", "succeeded": "is voltooid", "failed": "is mislukt"}[refund.status] }}. {% endfor %}
fact_order: >-
  Bestelling {{ order.id }} van {{ order.placed_at|date }}, voor {{ order.total|money }},
  {{ {"processing": "wordt klaargemaakt", "partly_shipped": "is deels verzonden", "shipped": "is verzonden",
  "delivered": "is gemeld als bezorgd", "cancelled": "is geannuleerd"}[order.status] }}.
fact_subscription: >-
  Je abonnement {{ subscription.plan.name }}, van {{ subscription.plan.price|money }},
  {{ {"active": "is actief", "trialing": "zit in de proefperiode", "past_due": "heeft een achterstallige betaling",
  "paused": "is gepauzeerd", "cancelled": "is beëindigd"}[subscription.status] }}.
