need_product.question: Eine Frage zu einem Produkt
product_described: |
  Unser Katalog sagt zu {{ product }}:
  “{{ description }}”
product_on_sale: |
  {% if description %}“{{ description }}”
  {% endif -%}
  {% for offer in offers %}{{ product }}{% if offer.option %} ({{ offer.option }}){% endif %}, {{ offer.price|money }}: {% if offer.stock != 0 %}auf Lager{% else %}ausverkauft{% if offer.restock %}, wieder erwartet am {{ offer.restock|date }}{% else %}, noch ohne neuen Liefertermin{% endif %}{% endif %}.
  {% endfor %}{% if others %}Weitere Varianten auf Lager: {{ others|series }}.{% endif %}
plan_prices: |
  {% for plan in plans %}{{ plan.name }} kostet {{ plan.price|money }} {{ {"day": "pro Tag", "week": "pro Woche", "month": "pro Monat", "year": "pro Jahr"}.get(plan.interval, "/ " ~ plan.interval) }}.
  {% endfor %}
