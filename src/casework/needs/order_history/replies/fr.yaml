need_order.history: Voir mes commandes
past_orders: |
  {% if more %}Voici vos dernières commandes{% else %}Voici vos commandes{% endif %}. Seules celles qui ont bien été enregistrées y figurent.
  {% for order in orders %}- {{ order.id }}, {{ order.placed_at|date }} : {{ order.lines|map(attribute="name")|series }} ({{ {"processing": "en préparation", "partly_shipped": "partiellement expédiée", "shipped": "expédiée", "delivered": "livrée", "cancelled": "annulée"}[order.status] }})
  {% endfor %}
