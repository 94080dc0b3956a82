need_account.security: Anmeldung oder Kontosicherheit
specialist_security: >-
  Zum Schutz Ihres Kontos kümmert sich unser Fachteam um Anmeldedaten und Sicherheit. Bitte schreiben Sie hier kein
  Passwort.
