need_order.history: Mijn bestellingen bekijken
past_orders: |
  {% if more %}Dit zijn je laatste bestellingen{% else %}Dit zijn je bestellingen{% endif %}. Een bestelling staat er alleen bij als die is gelukt.
  {% for order in orders %}- {{ order.id }}, {{ order.placed_at|date }}: {{ order.lines|map(attribute="name")|series }} ({{ {"processing": "in behandeling", "partly_shipped": "deels verzonden", "shipped": "verzonden", "delivered": "bezorgd", "cancelled": "geannuleerd"}[order.status] }})
  {% endfor %}
