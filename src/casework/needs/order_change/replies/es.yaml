need_order.change: Cambiar los artículos de un pedido
confirm_items: |
  ¿Cambio así el pedido {{ order }}?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, cambiado a «{{ change.option }}»{% endif %}{% else %}Quitar {{ change.name }}{% endif %}
  {% endfor %}{% if difference.amount %}El total {% if dearer %}subiría{% else %}bajaría{% endif %} {{ difference|money }}.{% endif %}
items_changed: >-
  He cambiado el pedido {{ done[0].order_id }} como confirmaste. {% if difference.amount and dearer %}El total sube
  {{ difference|money }}, que no te he cobrado. Una persona del equipo tiene el caso y te escribirá sobre el
  pago.{% elif difference.amount %}El total baja {{ difference|money }}. Aún no se ha reembolsado. Una persona del
  equipo tiene el caso y se ocupará de ello, sin que tengas que pedirlo.{% endif %}
