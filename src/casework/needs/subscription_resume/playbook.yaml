need: subscription.resume
describe: Resume a paused subscription, or undo its cancellation
about: subscription
withdraws: [subscription.cancel]
covers: [subscription.status, subscription.cancel]
reads: [subscriptions]
slots:
  subscription: {type: subscription, prefer: it.resumable}
steps:
  - when: not subscription.resumable
    answer: nothing_to_resume
    offers_person: true
  - propose: {tool: resume_subscription, subscription_id: subscription}
    confirm: confirm_resume
    then: subscription_resumed
    expires: subscription.cancels_at
    with: {goods: "[subscription.plan.name]"}
