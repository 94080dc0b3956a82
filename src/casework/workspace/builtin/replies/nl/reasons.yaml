why_refused_before: Een collega heeft hier al over beslist, dus alleen een medewerker kan er opnieuw naar kijken.
why_out_of_stock: Daarvan hebben we niet genoeg op voorraad.
why_final_sale: Een artikel waarvan de koop definitief is, kun je niet retourneren of ruilen.
why_vip_window: >-
  Als VIP-klant kun je artikelen tot {{ limits.vip_window_days }} dagen na bezorging terugsturen, en die termijn is
  voorbij.
why_changed: De gegevens zijn intussen veranderd, dus er moet eerst een medewerker naar kijken.
why_failed: Ons systeem heeft het geweigerd.
why_over_limit: Dat gaat verder dan wat ik zelf mag doen.
why_no_rule: Daar mag ik niet over beslissen.
why_not_found: Ik kan het niet vinden in je account.
why_more_than_left: Dat is meer dan er nog terugbetaald kan worden.
why_order_shipped: Bestelling {{ subject }} is al verzonden.
why_order_cancelled: Bestelling {{ subject }} is al geannuleerd.
why_not_returnable: Die artikelen zijn niet bezorgd, of worden al teruggestuurd.
why_edited_since: Het is gewijzigd sinds ik ernaar keek.
why_plan_not_offered: Dat abonnement kan ik niet aanbieden.
why_subscription_ending: Dat abonnement is al opgezegd.
why_refund_window: Je kunt tot {{ limits.refund_window_days }} dagen na de betaling geld terugvragen, en deze is ouder.
why_return_window: Je kunt artikelen tot {{ limits.return_window_days }} dagen na bezorging terugsturen, en die termijn is voorbij.
why_disputed: Een betaling hiervoor wordt bij je bank betwist, en de bank beslist daarover.
why_not_refundable: Die betaling kan ik van hieruit niet terugbetalen.
why_bad_amount: Dat bedrag past niet bij de betaling.
why_made_good: Die artikelen zijn al terugbetaald of vervangen, of zijn op de terugweg.
why_bad_items: Die artikelen komen niet overeen met de bestelling.
why_subscription_managed: Dat abonnement heeft bijzondere voorwaarden, dus alleen een medewerker kan het wijzigen.
why_too_old: Die is misschien ouder dan de bestellingen die ik kan zien.
why_by_hand: Alleen een collega kan die wijziging doen.
why_needs_review: Een collega moet eerst naar deze bestelling kijken.
why_order_packing: Bestelling {{ subject }} wordt misschien al ingepakt.
why_other_country: Dat is geen volledig adres in het land waar de bestelling naartoe gaat.
why_price_window: >-
  Een prijsdaling betalen we tot {{ limits.price_window_days }} dagen na de bestelling terug, en die termijn is voorbij.
why_code_window: >-
  Een vergeten code kan tot {{ limits.code_window_days }} dagen na de bestelling worden toegepast, en die termijn is voorbij.
why_return_not_open: >-
  Die retour staat niet meer open.
why_other_price: >-
  Die variant heeft een andere prijs, en dat moet een collega regelen.
