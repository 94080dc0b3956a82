need_subscription.resume: Reprendre mon abonnement
confirm_resume: >-
  Dois-je réactiver votre abonnement {{ subscription.plan.name }} ? Il se renouvellerait le
  {{ subscription.period_ends_at|date }}, pour {{ subscription.plan.price|money }}.
subscription_resumed: >-
  {% if done[0] %}Votre abonnement est de nouveau actif et se renouvellera comme d'habitude.{% endif %}
nothing_to_resume: >-
  Votre abonnement {{ subscription.plan.name }} n'est ni en pause ni résilié, et se renouvelle le
  {{ subscription.period_ends_at|date }}. Souhaitez-vous qu'une personne y regarde ?
