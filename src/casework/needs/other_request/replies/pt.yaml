need_other.request: Uma solicitação especial
