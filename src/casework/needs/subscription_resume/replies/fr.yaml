need_subscription.resume: Reprendre mon abonnement
