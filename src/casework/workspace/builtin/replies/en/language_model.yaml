# Used only with a language model. It chooses among the facts, and writes none of them.
is_that_it: >-
  To be sure that I understand, is this what you need? {{ need }}
  {% for refund in refunds %}(I would refund {{ refund.amount|money }} for {{ refund.bill_id }}.) {% endfor %}
found_facts: |
  This is what your records show:
  {% for fact in facts %}- {{ fact }}
  {% endfor %}Would you like a person to take a further look?
fact_invoice_line: >-
  Your invoice of {{ invoice.at|date }} has {{ line.amount|money }} for “{{ line.description }}”.
  {% if line.proration %}That amount is prorated, for part of a billing period.{% endif %}
fact_payment: >-
  A payment of {{ payment.amount|money }} on {{ payment.at|date }}{% if payment.order_id %} for {{ payment.order_id }}{% endif %}
  {{ {"captured": "was taken", "authorised": "is only a hold", "pending": "is pending",
  "failed": "failed", "voided": "was released"}[payment.status] }}.
  {% for refund in payment.refunds %}A refund of {{ refund.amount|money }} from it
  {{ {"pending": "is on its way", "succeeded": "is complete", "failed": "failed"}[refund.status] }}. {% endfor %}
fact_order: >-
  Order {{ order.id }} of {{ order.placed_at|date }}, for {{ order.total|money }},
  {{ {"processing": "is being prepared", "partly_shipped": "has partly shipped", "shipped": "has shipped",
  "delivered": "is marked as delivered", "cancelled": "is cancelled"}[order.status] }}.
fact_subscription: >-
  Your {{ subscription.plan.name }} subscription, at {{ subscription.plan.price|money }},
  {{ {"active": "is active", "trialing": "is in its trial", "past_due": "has an overdue payment",
  "paused": "is paused", "cancelled": "has ended"}[subscription.status] }}.
