need_subscription.pause: Mein Abo pausieren
