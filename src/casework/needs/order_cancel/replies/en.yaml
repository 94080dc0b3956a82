need_order.cancel: Cancel an order
confirm_cancel: >-
  Order {{ order }} ({{ goods|series }}) can still be stopped. Shall I cancel
  it{% if refund.amount %} and refund {{ refund|money }} to the way that you paid{% endif %}?
order_cancelled: >-
  Order {{ done[0].order_id }} is cancelled.
  {% if done[1:] %}I've refunded {{ done[1:]|map(attribute="amount")|map("money")|series }} to the way that you paid.
  {{ arrival|default("") }}{% endif %}
