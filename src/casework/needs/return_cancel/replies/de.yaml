need_return.cancel: Eine Rücksendung stornieren
confirm_return_cancel: >-
  Soll ich die Rücksendung von {{ goods|series }} aus Bestellung {{ order }} zurückziehen? Sie behalten die Ware dann, ohne Erstattung oder Umtausch.
return_cancelled: >-
  Ich habe die Rücksendung zurückgezogen (Referenz {{ done[0].return_id }}). Sie müssen nichts zurückschicken.
