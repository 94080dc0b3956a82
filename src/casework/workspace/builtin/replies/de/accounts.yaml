what_name: Wie soll Ihr Anzeigename lauten? Schreiben Sie ihn vollständig, genau wie er erscheinen soll.
same_name: Ihr Anzeigename lautet bereits „{{ name }}“.
name_changed: Erledigt. Ihr Anzeigename lautet jetzt „{{ done[0].name }}“.
specialist_account: Solche Kontoänderungen übernimmt unser Fachteam. Bisher wurde nichts geändert.
specialist_security: >-
  Zum Schutz Ihres Kontos kümmert sich unser Fachteam um Anmeldedaten und Sicherheit. Bitte schreiben Sie hier kein
  Passwort.
specialist_privacy: Anfragen zu persönlichen Daten übernimmt unser Fachteam.
specialist_dispute: >-
  Es tut mir leid, dass es so weit gekommen ist. Streitfälle und Rechtsfragen übernimmt unser Fachteam.
