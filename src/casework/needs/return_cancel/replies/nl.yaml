need_return.cancel: Een retour intrekken
confirm_return_cancel: >-
  Zal ik de retour van {{ goods|series }} uit bestelling {{ order }} intrekken? Je houdt het dan, en krijgt er geen geld of ander artikel voor.
return_cancelled: >-
  Ik heb de retour ingetrokken (kenmerk {{ done[0].return_id }}), dus je hoeft niets terug te sturen.
