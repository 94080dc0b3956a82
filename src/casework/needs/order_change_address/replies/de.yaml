need_order.change_address: Die Lieferadresse ändern
confirm_address: Soll ich Bestellung {{ order }} ({{ goods|series }}) stattdessen an „{{ address }}“ schicken?
address_changed: Erledigt. Bestellung {{ done[0].order_id }} geht jetzt an „{{ done[0].address }}“.
