is_that_it: >-
  Damit ich Sie richtig verstehe: Geht es um Folgendes? {{ need }} {% for refund in refunds %}(Ich würde
  {{ refund.amount|money }} für {{ refund.bill_id }} erstatten.) {% endfor %}
found_facts: |
  Das zeigen Ihre Unterlagen:
  {% for fact in facts %}- {{ fact }}
  {% endfor %}Soll sich das jemand aus unserem Team genauer ansehen?
fact_invoice_line: >-
  Ihre Rechnung vom {{ invoice.at|date }} enthält {{ line.amount|money }} für „{{ line.description }}“.
  {% if line.proration %}Dieser Betrag ist anteilig für einen Teil des Abrechnungszeitraums berechnet.{% endif %}
fact_payment: >-
  Eine Zahlung über {{ payment.amount|money }} vom {{ payment.at|date }}{% if payment.order_id %} für
  {{ payment.order_id }}{% endif %}
  {{ {"captured": "wurde abgebucht", "authorised": "ist nur vorgemerkt", "pending": "steht noch aus", "failed": "ist fehlgeschlagen", "voided": "wurde freigegeben"}[payment.status] }}.
  {% for refund in payment.refunds %}Eine Erstattung von {{ refund.amount|money }} dazu
  {{ {"pending": "ist unterwegs", "succeeded": "ist abgeschlossen", "failed": "ist fehlgeschlagen"}[refund.status] }}.
  {% endfor %}
fact_order: >-
  Die Bestellung {{ order.id }} vom {{ order.placed_at|date }} über {{ order.total|money }}
  {{ {"processing": "wird vorbereitet", "partly_shipped": "ist teilweise versandt", "shipped": "ist versandt", "delivered": "ist als zugestellt vermerkt", "cancelled": "ist storniert"}[order.status] }}.
fact_subscription: >-
  Ihr Abonnement {{ subscription.plan.name }} zu {{ subscription.plan.price|money }}
  {{ {"active": "ist aktiv", "trialing": "ist in der Testphase", "past_due": "hat eine überfällige Zahlung", "paused": "ist pausiert", "cancelled": "ist beendet"}[subscription.status] }}.
