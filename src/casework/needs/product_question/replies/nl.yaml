need_product.question: Een vraag over een product
product_described: |
  Dit staat in onze catalogus over {{ product }}:
  ‘{{ description }}’
product_on_sale: |
  {% if description %}“{{ description }}”
  {% endif -%}
  {% for offer in offers %}{{ product }}{% if offer.option %} ({{ offer.option }}){% endif %}, {{ offer.price|money }}: {% if offer.stock != 0 %}op voorraad{% else %}niet op voorraad{% if offer.restock %}, weer verwacht op {{ offer.restock|date }}{% else %}, en er is nog geen nieuwe leverdatum{% endif %}{% endif %}.
  {% endfor %}{% if others %}Andere varianten op voorraad: {{ others|series }}.{% endif %}
plan_prices: |
  {% for plan in plans %}{{ plan.name }} kost {{ plan.price|money }} {{ {"day": "per dag", "week": "per week", "month": "per maand", "year": "per jaar"}.get(plan.interval, "/ " ~ plan.interval) }}.
  {% endfor %}
