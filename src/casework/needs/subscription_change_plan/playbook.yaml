need: subscription.change_plan
describe: Move a subscription to another plan
about: subscription
verb: change
reads: [subscriptions, plans]
covers: [subscription.status, product.question]
