need_return.status: Consultar una devolución
