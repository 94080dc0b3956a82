need_return.cancel: Anular una devolución
confirm_return_cancel: >-
  ¿Anulo la devolución de {{ goods|series }} del pedido {{ order }}? Te lo quedarías, sin reembolso ni cambio.
return_cancelled: >-
  He anulado la devolución (referencia {{ done[0].return_id }}), así que no tienes que enviar nada.
