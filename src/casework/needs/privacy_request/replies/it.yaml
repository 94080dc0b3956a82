need_privacy.request: I miei dati personali
specialist_privacy: Delle richieste sui dati personali si occupa uno specialista.
