need_subscription.change_plan: Een ander abonnement kiezen
why_payment_declined: De betaling is niet gelukt, dus je abonnement is niet gewijzigd.
confirm_plan: >-
  Zal ik je overzetten van {{ previous }} naar {{ plan.name }}, voor {{ plan.price|money }} per {% if " " in plan.interval %}
  {{ plan.interval.split()[0] }} {{ {"days": "dagen", "weeks": "weken", "months": "maanden", "years": "jaar"}[plan.interval.split()[1]] }}{% else %}
  {{ {"day": "dag", "week": "week", "month": "maand", "year": "jaar"}[plan.interval] }}{% endif %}?
  {% if proration.amount %}Voor de rest van deze periode komt er op je volgende factuur dan naar rato {{ proration|money }}
  {% if credit %}in mindering{% else %}bij{% endif %}.{% endif %}
  {% if due_now is defined and due_now.amount %}Je betaalt dan nu {{ due_now|money }}, inclusief eventuele belasting.{% endif %}
plan_changed: >-
  {% if done[0] %}Je hebt nu {{ plan.name }}.{% endif %}
  {% if proration.amount %}Op je volgende factuur komt er naar rato {{ proration|money }} {% if credit %}in mindering{% else %}bij{% endif %}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Vandaag is {{ due_now|money }} in rekening gebracht.{% endif %}
