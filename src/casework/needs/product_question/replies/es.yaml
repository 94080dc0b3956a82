need_product.question: Preguntar por un producto
product_described: |
  Nuestro catálogo dice esto de {{ product }}:
  “{{ description }}”
product_on_sale: |
  {% if description %}“{{ description }}”
  {% endif -%}
  {% for offer in offers %}{{ product }}{% if offer.option %} ({{ offer.option }}){% endif %}, {{ offer.price|money }}: {% if offer.stock != 0 %}disponible{% else %}agotado{% if offer.restock %}, se espera de nuevo el {{ offer.restock|date }}{% else %}, aún sin fecha de reposición{% endif %}{% endif %}.
  {% endfor %}{% if others %}Otras opciones disponibles: {{ others|series }}.{% endif %}
plan_prices: |
  {% for plan in plans %}{{ plan.name }} cuesta {{ plan.price|money }} {{ {"day": "al día", "week": "a la semana", "month": "al mes", "year": "al año"}.get(plan.interval, "/ " ~ plan.interval) }}.
  {% endfor %}
