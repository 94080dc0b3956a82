need_subscription.change_plan: Meinen Tarif wechseln
why_payment_declined: Die Zahlung ist fehlgeschlagen, daher bleibt Ihr Tarif unverändert.
confirm_plan: >-
  Soll ich Sie von {{ previous }} auf {{ plan.name }} umstellen, für {{ plan.price|money }} {% if " " in plan.interval %}alle
  {{ plan.interval.split()[0] }} {{ {"days": "Tage", "weeks": "Wochen", "months": "Monate", "years": "Jahre"}[plan.interval.split()[1]] }}{% else %}pro
  {{ {"day": "Tag", "week": "Woche", "month": "Monat", "year": "Jahr"}[plan.interval] }}{% endif %}?
  {% if proration.amount %}Für den Rest dieses Zeitraums enthielte Ihre nächste Rechnung eine anteilige
  {% if credit %}Gutschrift{% else %}Nachberechnung{% endif %} von {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}{{ due_now|money }} wären sofort fällig, einschließlich etwaiger Steuern.{% endif %}
plan_changed: >-
  {% if done[0] %}Sie haben jetzt den Tarif {{ plan.name }}.{% endif %} {% if proration.amount %}Ihre nächste
  Rechnung enthält eine anteilige {% if credit %}Gutschrift{% else %}Nachberechnung{% endif %} von
  {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Heute wurden {{ due_now|money }} berechnet.{% endif %}
