need_subscription.change_plan: Cambiar de plan
why_payment_declined: El pago no se ha completado, así que tu plan no ha cambiado.
confirm_plan: >-
  ¿Te cambio de {{ previous }} a {{ plan.name }}, por {{ plan.price|money }}
  {% if " " in plan.interval %}cada
  {{ plan.interval.split()[0] }} {{ {"days": "días", "weeks": "semanas", "months": "meses", "years": "años"}[plan.interval.split()[1]] }}{% else -%}
  {{ {"day": "al día", "week": "a la semana", "month": "al mes", "year": "al año"}[plan.interval] }}{% endif %}?
  {% if proration.amount %}Por el resto de este periodo, tu próxima factura tendría un
  {% if credit %}abono{% else %}cargo{% endif %} prorrateado de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}Se cobrarían {{ due_now|money }} ahora, impuestos incluidos.{% endif %}
plan_changed: >-
  {% if done[0] %}Ya tienes el plan {{ plan.name }}.{% endif %} {% if proration.amount %}Tu próxima factura tendrá un
  {% if credit %}abono{% else %}cargo{% endif %} prorrateado de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Hoy se han facturado {{ due_now|money }}.{% endif %}
