need_order.price_adjustment: Ha bajado un precio
price_adjusted: >-
  El precio de {{ goods|series }} ha bajado desde tu pedido.
  He reembolsado {{ done|map(attribute="amount")|map("money")|series }} de {{ order }} al medio con el que pagaste (referencia {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
no_price_drop: >-
  {% for price in prices %}{{ price.name }} costó {{ price.paid|money }} en el pedido {{ order }}, y hoy cuesta {{ price.today|money }}. {% endfor %}
  {% if fell %}Con lo ya descontado, reembolsado o devuelto, no queda diferencia que reembolsar.
  {% else %}El precio no ha bajado, así que no hay diferencia que reembolsar.{% endif %}
  ¿Quieres que lo revise una persona?
