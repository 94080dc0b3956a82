need_product.question: Une question sur un produit
product_described: |
  Voici ce que notre catalogue dit de {{ product }} :
  “{{ description }}”
product_on_sale: |
  {% if description %}“{{ description }}”
  {% endif -%}
  {% for offer in offers %}{{ product }}{% if offer.option %} ({{ offer.option }}){% endif %}, {{ offer.price|money }}: {% if offer.stock != 0 %}en stock{% else %}épuisé{% if offer.restock %}, de retour prévu le {{ offer.restock|date }}{% else %}, sans date de réassort pour l'instant{% endif %}{% endif %}.
  {% endfor %}{% if others %}Autres options en stock : {{ others|series }}.{% endif %}
plan_prices: |
  {% for plan in plans %}{{ plan.name }} coûte {{ plan.price|money }} {{ {"day": "par jour", "week": "par semaine", "month": "par mois", "year": "par an"}.get(plan.interval, "/ " ~ plan.interval) }}.
  {% endfor %}
