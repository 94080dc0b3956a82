need_order.late: Compensación por un pedido con retraso
credit_issued: >-
  {% if late|default(false) %}Siento el retraso. {% endif %}Te he dado {{ done[0].amount|money }} de saldo en la
  tienda por el pedido {{ done[0].order_id }} (referencia {{ done[0].reference }}).
already_credited: >-
  Ya recibiste {{ amount|money }} de saldo por el pedido {{ order }}, y lo damos una vez por pedido. ¿Quieres que lo
  revise una persona?
