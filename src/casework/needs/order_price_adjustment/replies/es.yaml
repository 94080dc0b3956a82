need_order.price_adjustment: Ha bajado un precio
