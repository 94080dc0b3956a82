need_subscription.skip: Skip the next renewal
confirm_skip: >-
  Shall I skip the renewal of your {{ subscription.plan.name }} subscription on
  {{ subscription.period_ends_at|date }}? The next one would be on {{ until|date }}.
renewal_skipped: >-
  The renewal on {{ done[0].renewal|date }} is skipped, and you won't be charged for it. After that, your
  subscription carries on as before.
