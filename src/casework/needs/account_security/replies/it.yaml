need_account.security: Accesso o sicurezza dell'account
specialist_security: >-
  Per proteggere il tuo account, dei dati di accesso e della sicurezza si occupa uno specialista. Non scrivere qui la tua password.
