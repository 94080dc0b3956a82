need_account.update_profile: Meine Angaben ändern
what_name: Wie soll Ihr Anzeigename lauten? Schreiben Sie ihn vollständig, genau wie er erscheinen soll.
same_name: Ihr Anzeigename lautet bereits „{{ name }}“.
name_changed: Erledigt. Ihr Anzeigename lautet jetzt „{{ done[0].name }}“.
why_bad_name: Der Name ist zu lang oder enthält Zeichen, die wir nicht anzeigen können.
