not_for_support: This chat is for help with {{ business }} orders and accounts. If you need that, tell me what has happened.
