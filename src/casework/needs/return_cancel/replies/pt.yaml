need_return.cancel: Cancelar uma devolução
