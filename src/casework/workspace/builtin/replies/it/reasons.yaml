why_refused_before: Un collega ha già deciso in merito, quindi solo una persona può riesaminare la richiesta.
why_out_of_stock: Non ne abbiamo abbastanza in magazzino.
why_final_sale: Un articolo in vendita definitiva non si può restituire né cambiare.
why_vip_window: >-
  Come cliente VIP puoi restituire gli articoli entro {{ limits.vip_window_days }} giorni dalla consegna, e il termine
  è passato.
why_changed: I dati sono cambiati durante l'attesa, quindi prima deve guardarli una persona.
why_failed: Il nostro sistema ha rifiutato l'operazione.
why_over_limit: Va oltre ciò che posso fare da solo.
why_no_rule: Non è una cosa che posso decidere io.
why_not_found: Non lo trovo sul tuo account.
why_more_than_left: È più di quanto resta da rimborsare.
why_order_shipped: L'ordine {{ subject }} è già stato spedito.
why_order_cancelled: L'ordine {{ subject }} è già annullato.
why_not_returnable: Quegli articoli non sono stati consegnati, oppure sono già in un reso.
why_edited_since: È stato modificato da quando l'ho guardato.
why_plan_not_offered: Quel piano non è tra quelli che posso offrire.
why_subscription_ending: Quell'abbonamento è già disdetto.
why_refund_window: I rimborsi si possono chiedere entro {{ limits.refund_window_days }} giorni dal pagamento, e questo è più vecchio.
why_return_window: Gli articoli si possono restituire entro {{ limits.return_window_days }} giorni dalla consegna, e il termine è passato.
why_disputed: Un suo pagamento è contestato presso la tua banca, e sarà la banca a decidere.
why_not_refundable: Quel pagamento non è tra quelli che posso rimborsare da qui.
why_bad_amount: Quell'importo non corrisponde al pagamento.
why_made_good: Quegli articoli sono già stati rimborsati o sostituiti, oppure stanno tornando da noi.
why_bad_items: Quegli articoli non corrispondono all'ordine.
why_subscription_managed: Quell'abbonamento ha condizioni particolari, quindi può modificarlo solo una persona.
why_too_old: Potrebbe essere più vecchio degli ordini che posso vedere.
why_by_hand: Solo un collega può fare questa modifica.
why_needs_review: Prima un collega deve guardare questo ordine.
why_order_packing: L'ordine {{ subject }} potrebbe essere già in fase di imballaggio.
why_other_country: Non è un indirizzo completo nel paese a cui è destinato l'ordine.
why_price_window: >-
  Rimborsiamo un calo di prezzo entro {{ limits.price_window_days }} giorni dall'ordine, e il termine è passato.
why_code_window: >-
  Un codice dimenticato si può applicare entro {{ limits.code_window_days }} giorni dall'ordine, e il termine è passato.
why_return_not_open: >-
  Quel reso non è più aperto.
why_other_price: >-
  Quella variante ha un altro prezzo, e deve occuparsene un collega.
