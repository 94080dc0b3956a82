need_order.change_address: Cambiare un indirizzo di consegna
confirm_address: Vuoi che spedisca l'ordine {{ order }} ({{ goods|series }}) all'indirizzo «{{ address }}»?
address_changed: Fatto. L'ordine {{ done[0].order_id }} ora andrà all'indirizzo «{{ done[0].address }}».
confirm_deliveries_address: >-
  Vuoi che spedisca le prossime consegne di {{ goods|series }} all'indirizzo {{ address }}? Gli ordini già fatti
  mantengono il loro indirizzo.
deliveries_moved: >-
  Le prossime consegne del tuo abbonamento andranno all'indirizzo {{ done[0].address }}.
why_bad_address: >-
  Non è un indirizzo completo nel paese in cui ricevi le consegne.
