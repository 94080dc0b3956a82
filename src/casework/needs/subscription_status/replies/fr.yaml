need_subscription.status: Consulter mon abonnement
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}Votre abonnement {{ plan.name }} {% if s.cancels_at %}prend fin
  le {{ s.cancels_at|date }} et ne sera pas renouvelé.{% elif s.status == "paused" %}est en pause{% if s.resumes_at %} jusqu'au
  {{ s.resumes_at|date }}{% endif %}.{% else %}se
  renouvelle le {{ s.period_ends_at|date }}. La formule coûte {{ plan.price|money }} {% if " " in plan.interval %}pour
  {{ plan.interval.split()[0] }} {{ {"days": "jours", "weeks": "semaines", "months": "mois", "years": "ans"}[plan.interval.split()[1]] }}{% else %}par
  {{ {"day": "jour", "week": "semaine", "month": "mois", "year": "an"}[plan.interval] }}{% endif %}.{% endif %}
  {% if s.status == "past_due" %}Son dernier paiement est en retard.{% elif s.status == "trialing" %}Vous êtes à
  l'essai jusque-là.{% endif %} {% endfor %}
