need_subscription.status: Consultar a minha assinatura
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}A sua assinatura {{ plan.name }} {% if s.cancels_at %}termina
  em {{ s.cancels_at|date }} e não será renovada.{% elif s.status == "paused" %}está em pausa{% if s.resumes_at %} até
  {{ s.resumes_at|date }}{% endif %}.{% else %}renova em
  {{ s.period_ends_at|date }}. O plano custa {{ plan.price|money }} {% if " " in plan.interval %}a cada
  {{ plan.interval.split()[0] }} {{ {"days": "dias", "weeks": "semanas", "months": "meses", "years": "anos"}[plan.interval.split()[1]] }}{% else %}por
  {{ {"day": "dia", "week": "semana", "month": "mês", "year": "ano"}[plan.interval] }}{% endif %}.{% endif %}
  {% if s.status == "past_due" %}O último pagamento está em atraso.{% elif s.status == "trialing" %}Até lá está em
  período de teste.{% endif %} {% endfor %}
