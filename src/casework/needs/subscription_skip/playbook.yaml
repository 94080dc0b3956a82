need: subscription.skip
describe: Skip a subscription's next renewal
about: subscription
covers: [subscription.status, subscription.pause, subscription.resume]
placeholder: true
slots:
  subscription: {type: subscription, optional: true}
steps:
  - hand_off: no_guidance
    say: for_a_colleague
