need: subscription.skip
describe: Skip a subscription's next renewal
about: subscription
covers: [subscription.status, subscription.pause, subscription.resume]
reads: [subscriptions]
slots:
  subscription: {type: subscription}
  renewals: {type: renewals}
steps:
  - when: subscription.resumable
    answer: subscription_unchanged
    offers_person: true
  # To skip several monthly renewals is to pause.
  - when: renewals > 1 and (subscription.plan.interval != "month" or 'max_pause_months' not in limits)
    hand_off: no_guidance
    say: for_a_colleague
    note: The customer wants the next {{ renewals }} renewals skipped.
  - when: renewals > 1 and renewals > limits.max_pause_months
    answer: pause_too_long
  - when: renewals > 1
    propose: {tool: pause_subscription, subscription_id: subscription, renewal: subscription.period_ends_at, months: renewals}
    confirm: confirm_pause
    then: subscription_paused
    expires: subscription.period_ends_at
    with: {goods: "[subscription.plan.name]", months: renewals, until: subscription.period_ends_at|plus_months(renewals)}
  - propose: {tool: skip_renewal, subscription_id: subscription, renewal: subscription.period_ends_at}
    confirm: confirm_skip
    then: renewal_skipped
    expires: subscription.period_ends_at
    with:
      goods: "[subscription.plan.name]"
      until: subscription.plan.period_after(subscription.period_ends_at)
