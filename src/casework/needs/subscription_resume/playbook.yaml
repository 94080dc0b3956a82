need: subscription.resume
describe: Resume a paused subscription, or undo its cancellation
about: subscription
withdraws: [subscription.cancel]
covers: [subscription.status, subscription.cancel]
placeholder: true
slots:
  subscription: {type: subscription, optional: true}
steps:
  - hand_off: no_guidance
    say: for_a_colleague
