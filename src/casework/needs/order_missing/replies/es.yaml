need_order.missing: Algo no ha llegado
