need_subscription.skip: Skip the next renewal
