need_order.missing: Algo não chegou
