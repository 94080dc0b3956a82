need_return.cancel: Call off a return
confirm_return_cancel: >-
  Shall I call off the return of {{ goods|series }} from order {{ order }}? You would keep it, and get no refund or exchange for it.
return_cancelled: >-
  I've called off the return (reference {{ done[0].return_id }}), so there is nothing to send back.
