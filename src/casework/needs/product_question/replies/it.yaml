need_product.question: Chiedere di un prodotto
product_described: |
  Ecco cosa dice il nostro catalogo di {{ product }}:
  «{{ description }}»
product_on_sale: |
  {% if description %}“{{ description }}”
  {% endif -%}
  {% for offer in offers %}{{ product }}{% if offer.option %} ({{ offer.option }}){% endif %}, {{ offer.price|money }}: {% if offer.stock != 0 %}disponibile{% else %}non disponibile{% if offer.restock %}, riassortimento previsto: {{ offer.restock|date }}{% else %}, ancora senza una data di riassortimento{% endif %}{% endif %}.
  {% endfor %}{% if others %}Altre varianti disponibili: {{ others|series }}.{% endif %}
plan_prices: |
  {% for plan in plans %}{{ plan.name }} costa {{ plan.price|money }} {{ {"day": "al giorno", "week": "a settimana", "month": "al mese", "year": "all'anno"}.get(plan.interval, "/ " ~ plan.interval) }}.
  {% endfor %}
