need_product.question: Perguntar sobre um produto
product_described: |
  O nosso catálogo diz o seguinte sobre {{ product }}:
  “{{ description }}”
product_on_sale: |
  {% if description %}“{{ description }}”
  {% endif -%}
  {% for offer in offers %}{{ product }}{% if offer.option %} ({{ offer.option }}){% endif %}, {{ offer.price|money }}: {% if offer.stock != 0 %}em stock{% else %}esgotado{% if offer.restock %}, com reposição prevista para {{ offer.restock|date }}{% else %}, ainda sem data de reposição{% endif %}{% endif %}.
  {% endfor %}{% if others %}Outras opções em stock: {{ others|series }}.{% endif %}
plan_prices: |
  {% for plan in plans %}{{ plan.name }} custa {{ plan.price|money }} {{ {"day": "por dia", "week": "por semana", "month": "por mês", "year": "por ano"}.get(plan.interval, "/ " ~ plan.interval) }}.
  {% endfor %}
