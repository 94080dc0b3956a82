need_order.history: Ver mis pedidos
past_orders: |
  {% if more %}Estos son tus últimos pedidos{% else %}Estos son tus pedidos{% endif %}. Solo aparecen los que llegaron a realizarse.
  {% for order in orders %}- {{ order.id }}, {{ order.placed_at|date }}: {{ order.lines|map(attribute="name")|series }} ({{ {"processing": "en preparación", "partly_shipped": "enviado en parte", "shipped": "enviado", "delivered": "entregado", "cancelled": "cancelado"}[order.status] }})
  {% endfor %}
