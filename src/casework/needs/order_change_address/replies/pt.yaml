need_order.change_address: Alterar o endereço de entrega
confirm_address: Envio o pedido {{ order }} ({{ goods|series }}) para «{{ address }}»?
address_changed: Feito. O pedido {{ done[0].order_id }} vai agora para «{{ done[0].address }}».
