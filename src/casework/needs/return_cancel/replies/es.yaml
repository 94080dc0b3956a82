need_return.cancel: Anular una devolución
