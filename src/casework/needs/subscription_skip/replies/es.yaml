need_subscription.skip: Saltar la próxima renovación
confirm_skip: >-
  ¿Omito la renovación de tu suscripción {{ subscription.plan.name }} del {{ subscription.period_ends_at|date }}? La
  siguiente sería el {{ until|date }}.
renewal_skipped: >-
  La renovación del {{ done[0].renewal|date }} queda omitida y no se te cobrará. Después, tu suscripción sigue como
  antes.
