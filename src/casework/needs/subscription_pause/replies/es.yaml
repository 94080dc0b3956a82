need_subscription.pause: Pausar mi suscripción
