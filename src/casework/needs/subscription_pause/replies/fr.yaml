need_subscription.pause: Mettre mon abonnement en pause
confirm_pause: >-
  Dois-je suspendre votre abonnement {{ subscription.plan.name }} pendant {{ months }} mois ? Les renouvellements
  s'arrêteraient le {{ subscription.period_ends_at|date }}, et rien ne serait prélevé avant le {{ until|date }}.
subscription_paused: >-
  {% if done[0] %}Votre abonnement est en pause. Rien ne sera prélevé avant le {{ until|date }}, puis il reprendra
  automatiquement.{% endif %}
pause_too_long: >-
  Je regrette, une pause ne peut pas dépasser {{ limits.max_pause_months }} mois. Je n'ai donc rien modifié.
subscription_unchanged: >-
  Votre abonnement {{ subscription.plan.name }} {% if subscription.cancels_at %}prend déjà fin le
  {{ subscription.cancels_at|date }}{% else %}est déjà en pause{% if subscription.resumes_at %} jusqu'au
  {{ subscription.resumes_at|date }}{% endif %}{% endif %}. Je n'ai donc rien modifié. Souhaitez-vous qu'une personne
  y regarde ?
why_subscription_not_active: >-
  Cet abonnement est à l'essai, en pause ou en retard de paiement, donc seule une personne peut le faire.
why_period_too_long: >-
  Cette formule est facturée pour une période plus longue que la pause.
