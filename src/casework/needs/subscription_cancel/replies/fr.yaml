need_subscription.cancel: Résilier mon abonnement
confirm_subscription_cancel: >-
  Dois-je résilier votre abonnement {{ goods[0] }} ? Vous le garderiez jusqu'au {{ ends|date }}, sans
  renouvellement.
subscription_cancelled: >-
  {% if done[0] %}Votre abonnement {{ goods[0] }} est résilié. Vous le gardez jusqu'au {{ ends|date }}, sans
  renouvellement.{% endif %}
confirm_deliveries_cancel: >-
  Dois-je résilier votre abonnement {{ goods[0] }} ? Il n'y aurait plus de commandes, à commencer par celle du
  {{ subscription.period_ends_at|date }}.
deliveries_cancelled: >-
  {% if done[0] %}Votre abonnement {{ goods[0] }} est résilié, et aucune autre commande ne sera passée.{% endif %}
