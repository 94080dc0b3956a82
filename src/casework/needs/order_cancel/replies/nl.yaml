need_order.cancel: Een bestelling annuleren
confirm_cancel: >-
  Bestelling {{ order }} ({{ goods|series }}) kan nog worden tegengehouden. Zal ik die
  annuleren{% if refund.amount %} en {{ refund|money }} terugbetalen via je oorspronkelijke betaalmethode{% endif %}?
order_cancelled: >-
  Bestelling {{ done[0].order_id }} is geannuleerd.
  {% if done[1:] %}Ik heb {{ done[1:]|map(attribute="amount")|map("money")|series }} terugbetaald via je oorspronkelijke betaalmethode.
  {{ arrival|default("") }}{% endif %}
