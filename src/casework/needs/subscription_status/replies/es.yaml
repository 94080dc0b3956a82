need_subscription.status: Consultar mi suscripción
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}Tu suscripción {{ plan.name }} {% if s.cancels_at %}termina el
  {{ s.cancels_at|date }} y no se renovará.{% elif s.status == "paused" %}está en pausa{% if s.resumes_at %} hasta el
  {{ s.resumes_at|date }}{% endif %}.{% else %}se renueva el
  {{ s.period_ends_at|date }}. El plan cuesta {{ plan.price|money }}
  {% if " " in plan.interval %}cada
  {{ plan.interval.split()[0] }} {{ {"days": "días", "weeks": "semanas", "months": "meses", "years": "años"}[plan.interval.split()[1]] }}{% else -%}
  {{ {"day": "al día", "week": "a la semana", "month": "al mes", "year": "al año"}[plan.interval] }}{% endif %}.{% endif %}
  {% if s.status == "past_due" %}El último pago está vencido.{% elif s.status == "trialing" %}Hasta entonces estás en
  periodo de prueba.{% endif %} {% endfor %}
