need_order.change_address: Cambiar la dirección de entrega
confirm_address: ¿Envío el pedido {{ order }} ({{ goods|series }}) a «{{ address }}»?
address_changed: Hecho. El pedido {{ done[0].order_id }} irá a «{{ done[0].address }}».
confirm_deliveries_address: >-
  ¿Envío tus próximas entregas de {{ goods|series }} a {{ address }}? Los pedidos ya realizados mantienen su
  dirección.
deliveries_moved: >-
  Las próximas entregas de tu suscripción irán a {{ done[0].address }}.
why_bad_address: >-
  No es una dirección completa del país al que van tus entregas.
