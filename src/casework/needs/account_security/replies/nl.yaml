need_account.security: Inloggen of de beveiliging van mijn account
specialist_security: >-
  Om je account veilig te houden, gaat een specialist over inloggegevens en beveiliging. Schrijf hier geen wachtwoord.
