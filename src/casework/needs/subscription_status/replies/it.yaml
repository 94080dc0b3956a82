need_subscription.status: Controllare il mio abbonamento
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}Il tuo abbonamento {{ plan.name }}
  {% if s.cancels_at %}terminerà in data {{ s.cancels_at|date }}, e non si rinnoverà.
  {%- elif s.status == "paused" %}è sospeso{% if s.resumes_at %} fino al giorno
  {{ s.resumes_at|date }}{% endif %}.
  {%- else %}si rinnova in data {{ s.period_ends_at|date }}. Il piano costa {{ plan.price|money }} {% if " " in plan.interval %}ogni
  {{ plan.interval.split()[0] }} {{ {"days": "giorni", "weeks": "settimane", "months": "mesi", "years": "anni"}[plan.interval.split()[1]] }}{% else %}
  {{ {"day": "al giorno", "week": "a settimana", "month": "al mese", "year": "all'anno"}[plan.interval] }}{% endif %}.{% endif %}
  {% if s.status == "past_due" %}L'ultimo pagamento è scaduto.{% elif s.status == "trialing" %}Fino ad allora sei in prova.{% endif %} {% endfor %}
