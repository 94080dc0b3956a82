need_order.late: Dédommagement pour une commande en retard
