need_order.history: Vedere i miei ordini
past_orders: |
  {% if more %}Ecco i tuoi ultimi ordini{% else %}Ecco i tuoi ordini{% endif %}. Un ordine compare solo se è andato a buon fine.
  {% for order in orders %}- {{ order.id }}, {{ order.placed_at|date }}: {{ order.lines|map(attribute="name")|series }} ({{ {"processing": "in preparazione", "partly_shipped": "spedito in parte", "shipped": "spedito", "delivered": "consegnato", "cancelled": "annullato"}[order.status] }})
  {% endfor %}
