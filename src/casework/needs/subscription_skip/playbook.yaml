need: subscription.skip
describe: Skip a subscription's next renewal
about: subscription
covers: [subscription.status, subscription.pause, subscription.resume]
reads: [subscriptions]
slots:
  subscription: {type: subscription}
steps:
  - when: subscription.resumable
    answer: subscription_unchanged
    offers_person: true
  - propose: {tool: skip_renewal, subscription_id: subscription, renewal: subscription.period_ends_at}
    confirm: confirm_skip
    then: renewal_skipped
    expires: subscription.period_ends_at
    with:
      goods: "[subscription.plan.name]"
      until: subscription.plan.period_after(subscription.period_ends_at)
