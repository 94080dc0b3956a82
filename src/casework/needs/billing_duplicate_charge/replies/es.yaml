need_billing.duplicate_charge: Me han cobrado dos veces
split_payment: >-
  {{ order }} se pagó en partes: {{ payments|map(attribute="amount")|map("money")|series }}. Su total es
  {{ total|money }}, así que no se cobró de más.
card_hold: >-
  {% if taken %}Hemos cobrado un único pago de {{ taken[0]|money }} por {{ order }}.{% else %}No hemos cobrado nada
  por {{ order }}.{% endif %} El importe de {{ attempt|money }} que también ves es una retención temporal, no un cobro. Se libera sola, normalmente en unos días.
failed_attempt: >-
  {% if taken %}Hemos cobrado un único pago de {{ taken[0]|money }} por {{ order }}.{% else %}No hemos cobrado nada
  por {{ order }}.{% endif %} Un intento de pago de {{ attempt|money }} falló y no se cobró. Puede aparecer como pendiente unos días.
separate_charges: |
  He encontrado dos cargos distintos muy seguidos:
  {% for charge in charges %}- {{ charge.total|money }} el {{ charge.at|date }} por {% if charge.is_order %}el pedido{% else %}tu suscripción, factura{% endif %} {{ charge.id }} ({{ charge.goods|series }})
  {% endfor %}Cada uno se cobró una sola vez. ¿Quieres que lo revise una persona?
one_charge: >-
  {% if taken %}En nuestros registros consta un solo pago de {{ taken[0]|money }} por {{ order }}{% else %}En
  nuestros registros no consta ningún pago completado por {{ order }}{% endif %}. Como ves dos cargos, un
  compañero tiene que rastrearlos.
overcharged: >-
  Hemos cobrado {{ collected|money }} por {{ order }}, y su total es {{ total|money }}. Lo siento. Un compañero
  tiene que revisar los pagos para corregirlo.
confirm_ordered_twice: >-
  El mismo pedido ({{ goods|series }}) se hizo dos veces, como {{ orders|series }}, y por cada uno se cobró
  {{ each|money }}. ¿Cancelo {{ order }} y te reembolso {{ refund|money }}? Conservarías el otro.
ordered_twice_shipped: >-
  El mismo pedido se hizo dos veces, como {{ orders|series }}, y por cada uno se cobró {{ each|money }}. Ambos se
  han enviado, así que no puedo cancelar ninguno, pero puedes pedirme una devolución cuando lo recibas. ¿Quieres que lo
  revise una persona?
duplicate_refunded: >-
  {{ order }} se cobró más de una vez, y lo siento. {% if promised %}El reembolso que se te anunció nunca llegó a
  hacerse.{% elif failed_before %}Un reembolso anterior no te llegó.{% endif %} Ya te he devuelto el cobro de más,
  {{ done|map(attribute="amount")|map("money")|series }}, {% if card %}a tu tarjeta terminada en
  {{ card }}{% else %}a tu método de pago{% endif %} (referencia {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
