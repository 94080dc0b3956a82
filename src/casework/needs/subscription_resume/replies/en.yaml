need_subscription.resume: Resume my subscription
