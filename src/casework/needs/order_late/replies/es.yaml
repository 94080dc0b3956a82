need_order.late: Compensación por un pedido con retraso
