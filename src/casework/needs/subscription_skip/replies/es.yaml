need_subscription.skip: Saltar la próxima renovación
