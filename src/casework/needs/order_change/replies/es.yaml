need_order.change: Cambiar los artículos de un pedido
confirm_items: |
  ¿Cambio así el pedido {{ order }}?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, cambiado a «{{ change.option }}»{% endif %}{% else %}Quitar {{ change.name }}{% endif %}
  {% endfor %}{% if difference.amount %}El total {% if dearer %}subiría{% else %}bajaría{% endif %} {{ difference|money }}.{% endif %}{% if refunding|default(false) %} Te lo reembolsaría por el mismo medio de pago.{% endif %}
items_changed: >-
  He cambiado el pedido {{ done[0].order_id }} como confirmaste. {% if refunding|default(false) %}Te he reembolsado
  la diferencia de {{ difference|money }} por el mismo medio de pago (referencia
  {{ done[1:]|map(attribute="reference")|series }}). {{ arrival }}{% elif dearer and not left_to_settle %}El total
  sube {{ difference|money }}{% if payment_url|default("") %}, que puedes pagar aquí: {{ payment_url }}{% else %}.
  Recibirás un enlace para pagarlo.{% endif %} {% elif difference.amount and dearer %}El total sube
  {{ difference|money }}, que no te he cobrado. Una persona del equipo tiene el caso y te escribirá sobre el
  pago.{% elif difference.amount %}El total baja {{ difference|money }}. Aún no se ha reembolsado. Una persona del
  equipo tiene el caso y se ocupará de ello, sin que tengas que pedirlo.{% endif %}
