no_subscription: No encuentro ninguna suscripción activa en su cuenta. ¿Quiere que lo revise una persona?
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}Su suscripción {{ plan.name }} {% if s.cancels_at %}termina el
  {{ s.cancels_at|date }} y no se renovará.{% elif s.status == "paused" %}está en pausa.{% else %}se renueva el
  {{ s.period_ends_at|date }}. El plan cuesta {{ plan.price|money }}
  {{ {"day": "al día", "week": "a la semana", "month": "al mes", "year": "al año"}[plan.interval] }}.{% endif %}
  {% if s.status == "past_due" %}El último pago está vencido.{% elif s.status == "trialing" %}Hasta entonces está en
  periodo de prueba.{% endif %} {% endfor %}
confirm_subscription_cancel: >-
  ¿Cancelo su suscripción {{ goods[0] }}? La conservaría hasta el {{ ends|date }} y no se renovaría.
subscription_cancelled: >-
  {% if done[0] %}Su suscripción {{ goods[0] }} está cancelada. La conserva hasta el {{ ends|date }} y no se
  renovará.{% endif %}
no_other_plan: >-
  Tiene el plan {{ plan.name }}, y no encuentro otro al que cambiarle. ¿Quiere que lo revise una persona?
which_plan: |
  Tiene el plan {{ plan.name }}. ¿Cuál prefiere?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
confirm_plan: >-
  ¿Le cambio de {{ previous }} a {{ plan.name }}, por {{ plan.price|money }}
  {{ {"day": "al día", "week": "a la semana", "month": "al mes", "year": "al año"}[plan.interval] }}?
  {% if proration.amount %}Por el resto de este periodo, su próxima factura tendría un
  {% if credit %}abono{% else %}cargo{% endif %} prorrateado de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}Se cobrarían {{ due_now|money }} ahora, impuestos incluidos.{% endif %}
plan_changed: >-
  {% if done[0] %}Ya tiene el plan {{ plan.name }}.{% endif %} {% if proration.amount %}Su próxima factura tendrá un
  {% if credit %}abono{% else %}cargo{% endif %} prorrateado de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Hoy se han facturado {{ due_now|money }}.{% endif %}
