need_order.change_address: Een bezorgadres wijzigen
confirm_address: Zal ik bestelling {{ order }} ({{ goods|series }}) dan naar ‘{{ address }}’ sturen?
address_changed: Geregeld. Bestelling {{ done[0].order_id }} gaat nu naar ‘{{ done[0].address }}’.
confirm_deliveries_address: >-
  Zal ik je volgende leveringen van {{ goods|series }} naar {{ address }} sturen? Bestellingen die al zijn geplaatst,
  houden hun adres.
deliveries_moved: >-
  De volgende leveringen van je abonnement gaan naar {{ done[0].address }}.
why_bad_address: >-
  Dat is geen volledig adres in het land waar je leveringen naartoe gaan.
