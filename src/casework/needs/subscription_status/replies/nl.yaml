need_subscription.status: Mijn abonnement bekijken
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}Je abonnement {{ plan.name }}
  {% if s.cancels_at %}stopt op {{ s.cancels_at|date }}, en wordt niet verlengd.
  {%- elif s.status == "paused" %}is gepauzeerd{% if s.resumes_at %} tot
  {{ s.resumes_at|date }}{% endif %}.
  {%- else %}wordt op {{ s.period_ends_at|date }} verlengd. Het kost {{ plan.price|money }} per {% if " " in plan.interval %}
  {{ plan.interval.split()[0] }} {{ {"days": "dagen", "weeks": "weken", "months": "maanden", "years": "jaar"}[plan.interval.split()[1]] }}{% else %}
  {{ {"day": "dag", "week": "week", "month": "maand", "year": "jaar"}[plan.interval] }}{% endif %}.{% endif %}
  {% if s.status == "past_due" %}De laatste betaling is achterstallig.{% elif s.status == "trialing" %}Tot dan zit je in de proefperiode.{% endif %} {% endfor %}
