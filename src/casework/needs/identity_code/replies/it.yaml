need_identity.code: Ricevere un codice che non è arrivato
