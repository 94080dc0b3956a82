duplicate_refunded: >-
  {{ order }} se cobró más de una vez, y lo siento. {% if promised %}El reembolso que se le anunció nunca llegó a
  hacerse.{% elif failed_before %}Un reembolso anterior no le llegó.{% endif %} Ya le he devuelto el cobro de más,
  {{ done|map(attribute="amount")|map("money")|series }}, {% if card %}a su tarjeta terminada en
  {{ card }}{% else %}a su método de pago{% endif %} (referencia {{ done|map(attribute="reference")|series }}).
  {% if limits.refund_business_days is defined %}Suele tardar {{ limits.refund_business_days }} días hábiles en
  llegarle.{% endif %}
refund_issued: >-
  Le he reembolsado {{ done|map(attribute="amount")|map("money")|series }} por {{ order }} a su método de pago
  (referencia {{ done|map(attribute="reference")|series }}). {% if limits.refund_business_days is defined %}Suele
  tardar {{ limits.refund_business_days }} días hábiles en llegarle.{% endif %}
refund_status: >-
  {% for refund in refunds %}El {{ refund.at|date }} se emitió un reembolso de {{ refund.amount|money }} por
  {{ order }}, y {% if refund.status == "pending" %}sigue en camino a su banco{% else %}nuestro proveedor de pagos
  lo da por completado{% endif %}. {% endfor %} {% if limits.refund_business_days is defined %}Un reembolso suele
  aparecer en {{ limits.refund_business_days }} días hábiles desde su emisión.{% endif %} ¿Quiere que lo revise una
  persona?
refund_failed: >-
  Lo siento: el reembolso de {{ refund.amount|money }} por {{ order }}, enviado el {{ refund.at|date }}, falló antes
  de llegarle. Seguimos debiéndole ese dinero.
no_refund: >-
  {% if promised %}Veo que se le anunció un reembolso por {{ order }}, pero en nuestros registros de pago no consta
  ninguno. Lo siento.{% else %}En nuestros registros de pago aún no consta ningún reembolso por
  {{ order }}.{% endif %}
nothing_to_refund: >-
  No se ha cobrado nada por {{ order }}, así que no hay nada que reembolsar. ¿Quiere que lo revise una persona?
more_than_paid: >-
  Lo siento, no puedo reembolsar tanto: en {{ order }} solo quedan {{ left|money }} por reembolsar. ¿Quiere que lo
  revise una persona?
how_much: ¿Qué importe de {{ order }} quiere que le devolvamos? El máximo es {{ left|money }}.
which_payment: |
  No encuentro un pago de ese importe en su cuenta. ¿Se trata de alguno de estos?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
