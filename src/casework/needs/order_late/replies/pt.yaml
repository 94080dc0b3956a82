need_order.late: Compensação por um pedido atrasado
