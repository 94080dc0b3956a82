need_subscription.resume: Reanudar mi suscripción
