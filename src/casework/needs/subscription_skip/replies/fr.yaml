need_subscription.skip: Sauter le prochain renouvellement
confirm_skip: >-
  Dois-je sauter le renouvellement de votre abonnement {{ subscription.plan.name }} du
  {{ subscription.period_ends_at|date }} ? Le suivant aurait lieu le {{ until|date }}.
renewal_skipped: >-
  Le renouvellement du {{ done[0].renewal|date }} est sauté et ne sera pas facturé. Ensuite, votre abonnement
  continue comme avant.
