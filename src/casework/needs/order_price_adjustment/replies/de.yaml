need_order.price_adjustment: Ein Preis ist gesunken
