need_order.status: Seguir un pedido
order_status: |
  {% if status == "cancelled" %}El pedido {{ order }} se canceló.{% elif status == "processing" %}El pedido {{ order }} ({{ unsent|series }}) se está preparando y aún no ha salido del almacén.{% else %}Así está el pedido {{ order }}:
  {% for p in parcels %}- {{ p.goods|series }}: {% if p.status == "delivered" %}consta como entregado{% if p.delivered_at %} el {{ p.delivered_at|date }}{% endif %}{% elif p.status == "problem" %}enviado, pero el transportista indica un problema{% elif p.stalled %}enviado, pero el seguimiento no avanza desde el {{ p.last_scan_at|date }}{% else %}enviado y en camino{% if p.expected_at %}, previsto para el {{ p.expected_at|date }}{% endif %}{% endif %}.{% if p.tracking_number %} Seguimiento: {{ p.carrier }} {{ p.tracking_number }}{% endif %} {{ p.tracking_url }}
  {% endfor %}{% if unsent %}- {{ unsent|series }}: aún en preparación; llegará por separado.{% endif %}{% endif %}
  {% if incidents %}Una incidencia conocida puede retrasarlo: {{ incidents|series }}.{% endif %}{% if no_credit|default(false) %}
  Damos saldo cuando un pedido se retrasa más de {{ limits.late_after_days }} días, y no es el caso. ¿Quieres que lo revise una persona?{% endif %}
