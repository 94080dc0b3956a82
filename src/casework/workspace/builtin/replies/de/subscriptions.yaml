no_subscription: In Ihrem Konto finde ich kein aktives Abo. Soll sich das jemand aus unserem Team ansehen?
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}Ihr Abo {{ plan.name }} {% if s.cancels_at %}endet am
  {{ s.cancels_at|date }} und verlängert sich nicht.{% elif s.status == "paused" %}ist pausiert.{% else %}verlängert
  sich am {{ s.period_ends_at|date }}. Der Tarif kostet {{ plan.price|money }} pro
  {{ {"day": "Tag", "week": "Woche", "month": "Monat", "year": "Jahr"}[plan.interval] }}.{% endif %}
  {% if s.status == "past_due" %}Die letzte Zahlung ist überfällig.{% elif s.status == "trialing" %}Bis dahin läuft
  Ihre Testphase.{% endif %} {% endfor %}
confirm_subscription_cancel: >-
  Soll ich Ihr Abo {{ goods[0] }} kündigen? Sie behielten es bis zum {{ ends|date }}, und es würde sich nicht
  verlängern.
subscription_cancelled: >-
  {% if done[0] %}Ihr Abo {{ goods[0] }} ist gekündigt. Sie behalten es bis zum {{ ends|date }}, und es verlängert
  sich nicht.{% endif %}
no_other_plan: >-
  Sie haben den Tarif {{ plan.name }}, und ich finde keinen anderen für Sie. Soll sich das jemand aus unserem Team
  ansehen?
which_plan: |
  Sie haben den Tarif {{ plan.name }}. Welchen möchten Sie?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
confirm_plan: >-
  Soll ich Sie von {{ previous }} auf {{ plan.name }} umstellen, für {{ plan.price|money }} pro
  {{ {"day": "Tag", "week": "Woche", "month": "Monat", "year": "Jahr"}[plan.interval] }}?
  {% if proration.amount %}Für den Rest dieses Zeitraums enthielte Ihre nächste Rechnung eine anteilige
  {% if credit %}Gutschrift{% else %}Nachberechnung{% endif %} von {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}{{ due_now|money }} wären sofort fällig, einschließlich etwaiger Steuern.{% endif %}
plan_changed: >-
  {% if done[0] %}Sie haben jetzt den Tarif {{ plan.name }}.{% endif %} {% if proration.amount %}Ihre nächste
  Rechnung enthält eine anteilige {% if credit %}Gutschrift{% else %}Nachberechnung{% endif %} von
  {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Heute wurden {{ due_now|money }} berechnet.{% endif %}
