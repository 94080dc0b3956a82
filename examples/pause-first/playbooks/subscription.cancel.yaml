describe: End a subscription, after the offer of a pause
slots:
  subscription: {type: subscription}
steps:
  - when: subscription.cancels_at
    answer: subscription_status
    with: {subscriptions: "[subscription]"}
  - ask: offer_pause
    choices: {pause: choice_pause, cancel: choice_cancel}
    into: wish
  - when: wish == "pause"
    propose: {tool: pause_subscription, subscription_id: subscription, renewal: subscription.period_ends_at, months: "1"}
    confirm: confirm_pause
    then: subscription_paused
    with: {goods: "[subscription.plan.name]", months: "1", until: subscription.period_ends_at|plus_months(1)}
  - propose: {tool: cancel_subscription, subscription_id: subscription}
    confirm: confirm_subscription_cancel
    then: subscription_cancelled
    with: {goods: "[subscription.plan.name]", ends: subscription.period_ends_at}
replies:
  en:
    offer_pause: Before you go, would a month's break from {{ subscription.plan.name }} suit you better?
    choice_pause: Pause it
    choice_cancel: Cancel it
