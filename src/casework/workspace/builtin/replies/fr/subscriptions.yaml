no_subscription: >-
  Je ne trouve aucun abonnement actif sur votre compte. Souhaitez-vous qu'une personne s'en occupe ?
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}Votre abonnement {{ plan.name }} {% if s.cancels_at %}prend fin
  le {{ s.cancels_at|date }} et ne sera pas renouvelé.{% elif s.status == "paused" %}est en pause.{% else %}se
  renouvelle le {{ s.period_ends_at|date }}. La formule coûte {{ plan.price|money }} par
  {{ {"day": "jour", "week": "semaine", "month": "mois", "year": "an"}[plan.interval] }}.{% endif %}
  {% if s.status == "past_due" %}Son dernier paiement est en retard.{% elif s.status == "trialing" %}Vous êtes à
  l'essai jusque-là.{% endif %} {% endfor %}
confirm_subscription_cancel: >-
  Dois-je résilier votre abonnement {{ goods[0] }} ? Vous le garderiez jusqu'au {{ ends|date }}, sans
  renouvellement.
subscription_cancelled: >-
  {% if done[0] %}Votre abonnement {{ goods[0] }} est résilié. Vous le gardez jusqu'au {{ ends|date }}, sans
  renouvellement.{% endif %}
no_other_plan: >-
  Vous avez la formule {{ plan.name }}, et je n'en trouve pas d'autre à vous proposer. Souhaitez-vous qu'une
  personne s'en occupe ?
which_plan: |
  Vous avez la formule {{ plan.name }}. Laquelle souhaitez-vous ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
confirm_plan: >-
  Dois-je vous faire passer de {{ previous }} à {{ plan.name }}, à {{ plan.price|money }} par
  {{ {"day": "jour", "week": "semaine", "month": "mois", "year": "an"}[plan.interval] }} ?
  {% if proration.amount %}Pour le reste de la période, votre prochaine facture porterait un
  {% if credit %}avoir{% else %}supplément{% endif %} au prorata de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}Un montant de {{ due_now|money }} serait dû immédiatement, taxes comprises.{% endif %}
plan_changed: >-
  {% if done[0] %}Vous avez maintenant la formule {{ plan.name }}.{% endif %} {% if proration.amount %}Votre
  prochaine facture portera un {% if credit %}avoir{% else %}supplément{% endif %} au prorata de
  {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Un montant de {{ due_now|money }} a été facturé aujourd'hui.{% endif %}
