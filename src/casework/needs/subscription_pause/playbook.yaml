need: subscription.pause
describe: Pause a subscription for a while
about: subscription
covers: [subscription.status, subscription.skip, subscription.resume]
reads: [subscriptions]
slots:
  subscription: {type: subscription}
  months: {type: period, optional: true}
steps:
  - when: subscription.resumable
    answer: subscription_unchanged
    offers_person: true
  - when: "'max_pause_months' not in limits"
    hand_off: no_guidance
    say: for_a_colleague
    note: The customer wants a pause{% if months %} of {{ months }} months{% endif %}, and no policy sets max_pause_months.
  - when: (months or 1) > limits.max_pause_months
    answer: pause_too_long
  - propose:
      tool: pause_subscription
      subscription_id: subscription
      renewal: subscription.period_ends_at
      months: months or 1
    confirm: confirm_pause
    then: subscription_paused
    expires: subscription.period_ends_at
    with:
      goods: "[subscription.plan.name]"
      months: months or 1
      until: subscription.period_ends_at|plus_months(months or 1)
