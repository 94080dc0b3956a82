need_order.late: Compensação por um pedido atrasado
credit_issued: >-
  {% if late|default(false) %}Lamento o atraso. {% endif %}Dei {{ done[0].amount|money }} de crédito na loja pelo
  pedido {{ done[0].order_id }} (referência {{ done[0].reference }}).
already_credited: >-
  Já recebeu {{ amount|money }} de crédito pelo pedido {{ order }}, e ele é dado uma vez por pedido. Quer que
  uma pessoa verifique?
