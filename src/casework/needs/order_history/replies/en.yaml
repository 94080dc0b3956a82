need_order.history: See my orders
past_orders: |
  {% if more %}These are your latest orders{% else %}These are your orders{% endif %}. An order is listed only if it went through.
  {% for order in orders %}- {{ order.id }}, {{ order.placed_at|date }}: {{ order.lines|map(attribute="name")|series }} ({{ {"processing": "processing", "partly_shipped": "partly shipped", "shipped": "shipped", "delivered": "delivered", "cancelled": "cancelled"}[order.status] }})
  {% endfor %}
