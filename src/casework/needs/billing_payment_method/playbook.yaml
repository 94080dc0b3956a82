need: billing.payment_method
describe: Change the card on file, or try a failed payment again
about: subscription
covers: [subscription.status, subscription.resume, account.update_profile, site.problem]
placeholder: true
slots:
  subscription: {type: subscription, optional: true}
steps:
  - hand_off: no_guidance
    say: for_a_colleague
