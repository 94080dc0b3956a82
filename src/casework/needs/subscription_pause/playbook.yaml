need: subscription.pause
describe: Pause a subscription for a while
about: subscription
covers: [subscription.status, subscription.skip, subscription.resume]
placeholder: true
slots:
  subscription: {type: subscription, optional: true}
steps:
  - hand_off: no_guidance
    say: for_a_colleague
