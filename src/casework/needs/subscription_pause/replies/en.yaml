need_subscription.pause: Pause my subscription
