need_product.question: Ask about a product
product_described: |
  Our catalogue says this of {{ product }}:
  “{{ description }}”
product_on_sale: |
  {% if description %}“{{ description }}”
  {% endif -%}
  {% for offer in offers %}{{ product }}{% if offer.option %} ({{ offer.option }}){% endif %}, {{ offer.price|money }}: {% if offer.stock != 0 %}in stock{% else %}out of stock{% if offer.restock %}, expected back on {{ offer.restock|date }}{% else %}, with no date for more yet{% endif %}{% endif %}.
  {% endfor %}{% if others %}Other options in stock: {{ others|series }}.{% endif %}
plan_prices: |
  {% for plan in plans %}{{ plan.name }} costs {{ plan.price|money }} {{ {"day": "a day", "week": "a week", "month": "a month", "year": "a year"}.get(plan.interval, "/ " ~ plan.interval) }}.
  {% endfor %}
