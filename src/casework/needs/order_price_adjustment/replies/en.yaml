need_order.price_adjustment: A price has dropped
