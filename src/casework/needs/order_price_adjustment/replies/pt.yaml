need_order.price_adjustment: Um preço baixou
