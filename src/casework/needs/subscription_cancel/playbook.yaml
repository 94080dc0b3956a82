need: subscription.cancel
describe: End a subscription
about: subscription
verb: cancel
urgency: high
reads: [subscriptions]
covers: [subscription.status]
slots:
  subscription: {type: subscription}
steps:
  - when: subscription.cancels_at
    answer: subscription_status
    with: {subscriptions: "[subscription]"}
  - when: subscription.destination
    propose: {tool: cancel_subscription, subscription_id: subscription}
    confirm: confirm_deliveries_cancel
    then: deliveries_cancelled
    expires: subscription.period_ends_at
    with: {goods: "[subscription.plan.name]"}
  - propose: {tool: cancel_subscription, subscription_id: subscription}
    confirm: confirm_subscription_cancel
    then: subscription_cancelled
    expires: subscription.period_ends_at
    with: {goods: "[subscription.plan.name]", ends: subscription.period_ends_at}
