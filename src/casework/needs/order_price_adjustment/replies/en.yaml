need_order.price_adjustment: A price has dropped
price_adjusted: >-
  The price of {{ goods|series }} has fallen since you ordered.
  I've refunded {{ done|map(attribute="amount")|map("money")|series }} for {{ order }} to the way that you paid (reference {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
no_price_drop: >-
  {% for price in prices %}{{ price.name }} cost {{ price.paid|money }} in order {{ order }}, and costs {{ price.today|money }} today. {% endfor %}
  {% if fell %}With what has been discounted, refunded or sent back, no difference is left to refund.
  {% else %}The price has not fallen, so there is no difference to refund.{% endif %}
  Would you like a person to take a look?
