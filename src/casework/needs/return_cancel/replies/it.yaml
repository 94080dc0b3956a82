need_return.cancel: Annullare un reso
confirm_return_cancel: >-
  Vuoi che annulli il reso di {{ goods|series }} dell'ordine {{ order }}? La merce resterebbe a te, senza rimborso né cambio.
return_cancelled: >-
  Ho annullato il reso (riferimento {{ done[0].return_id }}), quindi non c'è nulla da rispedire.
