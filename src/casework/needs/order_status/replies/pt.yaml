need_order.status: Acompanhar um pedido
order_status: |
  {% if status == "cancelled" %}O pedido {{ order }} foi cancelado.{% elif status == "processing" %}O pedido {{ order }} ({{ unsent|series }}) está em preparação e ainda não saiu do armazém.{% else %}Esta é a situação do pedido {{ order }}:
  {% for p in parcels %}- {{ p.goods|series }}: {% if p.status == "delivered" %}consta como entregue{% if p.delivered_at %} em {{ p.delivered_at|date }}{% endif %}{% elif p.status == "problem" %}enviado, mas a transportadora indica um problema{% elif p.stalled %}enviado, mas o rastreio está parado desde {{ p.last_scan_at|date }}{% else %}enviado e a caminho{% if p.expected_at %}, previsto para {{ p.expected_at|date }}{% endif %}{% endif %}.{% if p.tracking_number %} Rastreio: {{ p.carrier }} {{ p.tracking_number }}{% endif %} {{ p.tracking_url }}
  {% endfor %}{% if unsent %}- {{ unsent|series }}: ainda em preparação; segue em separado.{% endif %}{% endif %}
  {% if incidents %}Um problema conhecido pode atrasá-lo: {{ incidents|series }}.{% endif %}{% if no_credit|default(false) %}
  Damos crédito quando um pedido atrasa mais de {{ limits.late_after_days }} dias, o que não é o caso. Quer que uma pessoa verifique?{% endif %}
