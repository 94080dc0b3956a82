need_order.change_address: Alterar o endereço de entrega
confirm_address: Envio o pedido {{ order }} ({{ goods|series }}) para «{{ address }}»?
address_changed: Feito. O pedido {{ done[0].order_id }} vai agora para «{{ done[0].address }}».
confirm_deliveries_address: >-
  Envio as suas próximas entregas de {{ goods|series }} para {{ address }}? As encomendas já feitas mantêm a morada.
deliveries_moved: >-
  As próximas entregas da sua assinatura vão para {{ done[0].address }}.
why_bad_address: >-
  Não é uma morada completa no país para onde vão as suas entregas.
