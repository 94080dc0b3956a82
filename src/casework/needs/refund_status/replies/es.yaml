need_refund.status: Consultar un reembolso
refund_status: >-
  {% for refund in refunds %}El {{ refund.at|date }} se emitió un reembolso de {{ refund.amount|money }} por
  {{ order }}, y {% if refund.status == "pending" %}sigue en camino{% else %}nuestro proveedor de pagos
  lo da por completado{% endif %}. {% endfor %} {{ arrival|default("") }} ¿Quieres que lo revise una
  persona?
refund_failed: >-
  Lo siento: el reembolso de {{ refund.amount|money }} por {{ order }}, enviado el {{ refund.at|date }}, falló antes
  de llegarte. Seguimos debiéndote ese dinero.
no_refund: >-
  {% if promised %}Veo que se te anunció un reembolso por {{ order }}, pero en nuestros registros de pago no consta
  ninguno. Lo siento.{% else %}En nuestros registros de pago aún no consta ningún reembolso por
  {{ order }}.{% endif %}
