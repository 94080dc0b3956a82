need_order.missing: Something hasn't arrived
