need_site.problem: Ein Problem mit der Website
what_fault: >-
  Das tut mir leid. Damit wir den Fehler finden: Auf welcher Seite war das, welches Gerät und welchen Browser oder welche App haben Sie benutzt, und wie lautete eine etwaige Fehlermeldung?
fault_passed_on: >-
  Danke. Ich habe diese Angaben weitergegeben.
