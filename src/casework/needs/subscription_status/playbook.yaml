need: subscription.status
describe: Learn the plan, its price and when it renews
about: subscription
verb: check
looks_up: true
reads: [subscriptions]
slots:
  subscription: {type: subscription, optional: true}
steps:
  - when: not subscriptions
    answer: no_subscription
    offers_person: true
  - answer: subscription_status
    with: {subscriptions: subscriptions}
