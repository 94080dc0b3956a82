need_order.history: Meine Bestellungen ansehen
past_orders: |
  {% if more %}Das sind Ihre letzten Bestellungen{% else %}Das sind Ihre Bestellungen{% endif %}. Aufgeführt sind nur die, die bei uns eingegangen sind.
  {% for order in orders %}- {{ order.id }}, {{ order.placed_at|date }}: {{ order.lines|map(attribute="name")|series }} ({{ {"processing": "in Vorbereitung", "partly_shipped": "teilweise versandt", "shipped": "versandt", "delivered": "zugestellt", "cancelled": "storniert"}[order.status] }})
  {% endfor %}
