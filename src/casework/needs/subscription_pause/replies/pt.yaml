need_subscription.pause: Pôr a minha assinatura em pausa
