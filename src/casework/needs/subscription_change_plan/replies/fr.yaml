need_subscription.change_plan: Changer de formule
why_payment_declined: Le paiement n'a pas abouti, votre formule reste donc inchangée.
confirm_plan: >-
  Dois-je vous faire passer de {{ previous }} à {{ plan.name }}, à {{ plan.price|money }} {% if " " in plan.interval %}pour
  {{ plan.interval.split()[0] }} {{ {"days": "jours", "weeks": "semaines", "months": "mois", "years": "ans"}[plan.interval.split()[1]] }}{% else %}par
  {{ {"day": "jour", "week": "semaine", "month": "mois", "year": "an"}[plan.interval] }}{% endif %} ?
  {% if proration.amount %}Pour le reste de la période, votre prochaine facture porterait un
  {% if credit %}avoir{% else %}supplément{% endif %} au prorata de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}Un montant de {{ due_now|money }} serait dû immédiatement, taxes comprises.{% endif %}
plan_changed: >-
  {% if done[0] %}Vous avez maintenant la formule {{ plan.name }}.{% endif %} {% if proration.amount %}Votre
  prochaine facture portera un {% if credit %}avoir{% else %}supplément{% endif %} au prorata de
  {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Un montant de {{ due_now|money }} a été facturé aujourd'hui.{% endif %}
