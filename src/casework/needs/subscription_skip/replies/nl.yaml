need_subscription.skip: De volgende verlenging overslaan
confirm_skip: >-
  Zal ik de verlenging van je abonnement {{ subscription.plan.name }} op
  {{ subscription.period_ends_at|date }} overslaan? De volgende is dan op {{ until|date }}.
renewal_skipped: >-
  De verlenging van {{ done[0].renewal|date }} wordt overgeslagen, en daar betaal je niets voor. Daarna loopt je
  abonnement gewoon door.
