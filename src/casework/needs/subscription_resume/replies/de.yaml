need_subscription.resume: Mein Abo fortsetzen
