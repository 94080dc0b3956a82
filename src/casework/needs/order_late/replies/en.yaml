need_order.late: Compensation for a late order
credit_issued: >-
  {% if late|default(false) %}I'm sorry about the delay. {% endif %}I've given you {{ done[0].amount|money }} of
  store credit for order {{ done[0].order_id }} (reference {{ done[0].reference }}).
already_credited: >-
  You have already had {{ amount|money }} of store credit for order {{ order }}, and we give it once for an order.
  Would you like a person to take a look?
