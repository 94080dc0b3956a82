need_order.price_adjustment: Un prix a baissé
