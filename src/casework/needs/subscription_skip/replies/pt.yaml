need_subscription.skip: Saltar a próxima renovação
