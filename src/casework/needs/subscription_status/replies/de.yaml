need_subscription.status: Mein Abo ansehen
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}Ihr Abo {{ plan.name }} {% if s.cancels_at %}endet am
  {{ s.cancels_at|date }} und verlängert sich nicht.{% elif s.status == "paused" %}ist pausiert{% if s.resumes_at %} bis zum
  {{ s.resumes_at|date }}{% endif %}.{% else %}verlängert
  sich am {{ s.period_ends_at|date }}. Der Tarif kostet {{ plan.price|money }} {% if " " in plan.interval %}alle
  {{ plan.interval.split()[0] }} {{ {"days": "Tage", "weeks": "Wochen", "months": "Monate", "years": "Jahre"}[plan.interval.split()[1]] }}{% else %}pro
  {{ {"day": "Tag", "week": "Woche", "month": "Monat", "year": "Jahr"}[plan.interval] }}{% endif %}.{% endif %}
  {% if s.status == "past_due" %}Die letzte Zahlung ist überfällig.{% elif s.status == "trialing" %}Bis dahin läuft
  Ihre Testphase.{% endif %} {% endfor %}
