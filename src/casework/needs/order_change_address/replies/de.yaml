need_order.change_address: Die Lieferadresse ändern
confirm_address: Soll ich Bestellung {{ order }} ({{ goods|series }}) stattdessen an „{{ address }}“ schicken?
address_changed: Erledigt. Bestellung {{ done[0].order_id }} geht jetzt an „{{ done[0].address }}“.
confirm_deliveries_address: >-
  Soll ich Ihre künftigen Lieferungen von {{ goods|series }} an {{ address }} senden? Bereits aufgegebene
  Bestellungen behalten ihre Adresse.
deliveries_moved: >-
  Die künftigen Lieferungen Ihres Abos gehen an {{ done[0].address }}.
why_bad_address: >-
  Das ist keine vollständige Adresse in dem Land, in das Ihre Lieferungen gehen.
