need_order.history: Ver os meus pedidos
past_orders: |
  {% if more %}Estes são os seus pedidos mais recentes{% else %}Estes são os seus pedidos{% endif %}. Só aparecem os que ficaram registados.
  {% for order in orders %}- {{ order.id }}, {{ order.placed_at|date }}: {{ order.lines|map(attribute="name")|series }} ({{ {"processing": "em preparação", "partly_shipped": "enviado em parte", "shipped": "enviado", "delivered": "entregue", "cancelled": "cancelado"}[order.status] }})
  {% endfor %}
