handoff: Una persona de nuestro equipo lleva tu caso, {{ case }}, y te responderá antes del {{ respond_by|moment }}.
with_team: >-
  {{ case }} está en manos de una persona de nuestro equipo, y he añadido tu mensaje. Te responderá por aquí.
in_progress: Sigo trabajando en {{ case }} y te escribiré aquí en cuanto tenga el resultado.
approval_needed: >-
  {% set refunds = calls|selectattr("tool", "eq", "refund_payment")|list %}{% if refunds %}He preparado un reembolso
  de {{ refunds|map(attribute="amount")|map("money")|series }} por {{ refunds[0].bill_id }}. Antes debe aprobarlo un
  compañero, así que aún no se ha movido dinero.{% else %}He preparado el cambio. Antes debe aprobarlo un compañero,
  así que aún no ha cambiado nada.{% endif %}
rejected: Un compañero lo ha revisado y no lo ha aprobado. Te escribirá aquí antes del {{ respond_by|moment }}.
denied: >-
  Lo siento, no puedo hacerlo. {% if why %}{{ why }}{% elif policy %}{{ policy.text }}{% endif %}
  {% if policy %}(Política {{ policy.document }}, versión {{ policy.version }}, apartado
  {{ policy.section }}.){% endif %} ¿Quieres que lo revise una persona?
outage: >-
  Ahora mismo no puedo acceder a uno de nuestros sistemas, así que aún no puedo comprobarlo. He guardado tu
  solicitud como {{ case }} y seguiré intentándolo. Si no vuelve en 20 minutos, se encargará una persona.
checking: >-
  He enviado la solicitud, pero aún no tengo confirmación. Estoy comprobando qué ha pasado y te escribiré en cuanto
  lo sepa. No hace falta que lo pidas de nuevo.
paused: Hay otro cambio en curso sobre esto. Seguiré con tu solicitud cuando termine.
stopped: No he podido completar tu solicitud. {{ why }}
partly_done: >-
  {% for call in done %}{% if call.tool == "cancel_order" %}El pedido {{ call.order_id }} está cancelado.
  {% elif call.tool == "refund_payment" %}Se ha emitido un reembolso de {{ call.amount|money }}. {% else %}La
  primera parte de tu solicitud está hecha. {% endif %}{% endfor %}
settled: >-
  {% set call = done[0] %}{% if call.tool == "refund_payment" %}Novedades sobre {{ call.bill_id }}: nuestro
  proveedor de pagos ha completado tu reembolso de {{ call.amount|money }} ({{ call.reference }}). Puede tardar algo más en aparecer.{% else %}Novedades sobre {{ case }}: el cambio ya está completado.{% endif %}
failed_later: >-
  {% if call.tool == "refund_payment" %}Lo siento: tu reembolso de {{ call.amount|money }} ({{ call.reference }}) por {{ call.bill_id }} ha
  fallado antes de llegarte. Seguimos debiéndote ese dinero.{% else %}Lo siento: al final, el cambio que pediste en
  {{ case }} no se ha realizado.{% endif %}
