need_return.cancel: Cancelar uma devolução
confirm_return_cancel: >-
  Anulo a devolução de {{ goods|series }} da encomenda {{ order }}? Ficaria com o artigo, sem reembolso nem troca.
return_cancelled: >-
  Anulei a devolução (referência {{ done[0].return_id }}), pelo que não tem de enviar nada.
