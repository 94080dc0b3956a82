need_subscription.pause: Mettre mon abonnement en pause
