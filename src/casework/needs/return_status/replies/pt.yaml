need_return.status: Consultar uma devolução
