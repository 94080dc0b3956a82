need_identity.code: Obtenir un code non reçu
