need_billing.duplicate_charge: Es wurde doppelt abgebucht
need_billing.explain_charge: Eine Abbuchung erklären
need_billing.unrecognised_charge: Eine unbekannte Abbuchung
need_billing.invoice_copy: Rechnung oder Beleg erhalten
need_refund.request: Eine Erstattung beantragen
need_refund.status: Nach einer Erstattung fragen
need_order.status: Eine Bestellung verfolgen
need_order.missing: Etwas ist nicht angekommen
need_order.cancel: Eine Bestellung stornieren
need_order.change_address: Die Lieferadresse ändern
need_order.change: Artikel einer Bestellung ändern
need_order.return: Einen Artikel zurückgeben
need_order.exchange: Einen Artikel umtauschen
need_order.damaged: Ein beschädigter oder falscher Artikel
need_subscription.status: Mein Abo ansehen
need_subscription.cancel: Mein Abo kündigen
need_subscription.change_plan: Meinen Tarif wechseln
need_account.update_profile: Meine Angaben ändern
need_account.security: Anmeldung oder Kontosicherheit
need_account.close: Mein Konto schließen
need_privacy.request: Meine persönlichen Daten
need_legal.dispute: Ein Streitfall oder eine Rechtsfrage
need_question: Eine allgemeine Frage
