need_subscription.skip: Sauter le prochain renouvellement
