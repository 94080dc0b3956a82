welcome: Figurati. Scrivimi pure quando ti serve qualcosa.
