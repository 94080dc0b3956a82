need_order.missing: Etwas ist nicht angekommen
