need_order.change_address: Cambiar la dirección de entrega
confirm_address: ¿Envío el pedido {{ order }} ({{ goods|series }}) a «{{ address }}»?
address_changed: Hecho. El pedido {{ done[0].order_id }} irá a «{{ done[0].address }}».
