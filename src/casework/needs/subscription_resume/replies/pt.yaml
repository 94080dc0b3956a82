need_subscription.resume: Retomar a minha assinatura
