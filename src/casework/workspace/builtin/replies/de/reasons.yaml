why_refused_before: Darüber hat unser Team bereits entschieden, daher kann nur ein Mensch es erneut prüfen.
why_out_of_stock: Von dieser Variante haben wir nicht genug auf Lager.
why_final_sale: Ein Artikel aus dem Final Sale ist von Rückgabe und Umtausch ausgeschlossen.
why_vip_window: >-
  Mit VIP-Status können Sie Artikel bis {{ limits.vip_window_days }} Tage nach der Zustellung zurücksenden, und die
  Frist ist abgelaufen.
why_changed: Die Daten haben sich inzwischen geändert, daher muss erst ein Mensch sie ansehen.
why_failed: Unser System hat es abgelehnt.
why_over_limit: Das geht über das hinaus, was ich allein tun darf.
why_no_rule: Das darf ich nicht entscheiden.
why_not_found: Ich finde es in Ihrem Konto nicht.
why_more_than_left: Das ist mehr, als noch erstattet werden kann.
why_order_shipped: Bestellung {{ subject }} wurde bereits versandt.
why_order_cancelled: Bestellung {{ subject }} ist bereits storniert.
why_not_returnable: Diese Artikel wurden nicht zugestellt oder werden schon zurückgesendet.
why_edited_since: Es wurde geändert, seit ich nachgesehen habe.
why_plan_not_offered: Diesen Tarif kann ich nicht anbieten.
why_subscription_ending: Dieses Abo ist bereits gekündigt.
why_refund_window: >-
  Eine Erstattung ist bis {{ limits.refund_window_days }} Tage nach der Zahlung möglich, und diese ist älter.
why_return_window: >-
  Artikel können bis {{ limits.return_window_days }} Tage nach der Zustellung zurückgesendet werden, und die Frist
  ist abgelaufen.
why_disputed: Eine Zahlung dazu wurde bei Ihrer Bank angefochten, und die Bank entscheidet darüber.
why_not_refundable: Diese Zahlung kann ich von hier aus nicht erstatten.
why_bad_amount: Der Betrag passt nicht zur Zahlung.
why_made_good: Diese Artikel wurden bereits erstattet oder ersetzt oder sind auf dem Rückweg.
why_bad_items: Diese Artikel passen nicht zur Bestellung.
why_subscription_managed: Dieses Abo hat Sonderkonditionen, daher kann nur ein Mensch es ändern.
why_too_old: Sie ist vielleicht älter als die Bestellungen, die ich sehen kann.
why_by_hand: Diese Änderung kann nur unser Team vornehmen.
why_needs_review: Unser Team muss sich diese Bestellung zuerst ansehen.
why_order_packing: Bestellung {{ subject }} wird vielleicht schon verpackt.
why_other_country: Das ist keine vollständige Adresse in dem Land, in das die Bestellung geht.
why_price_window: >-
  Eine Preissenkung erstatten wir innerhalb von {{ limits.price_window_days }} Tagen nach der Bestellung, und diese Frist ist vorbei.
why_code_window: >-
  Ein vergessener Code lässt sich innerhalb von {{ limits.code_window_days }} Tagen nach der Bestellung anrechnen, und diese Frist ist vorbei.
why_return_not_open: >-
  Diese Rücksendung ist nicht mehr offen.
why_other_price: >-
  Diese Variante hat einen anderen Preis, den jemand aus unserem Team ausgleichen muss.
