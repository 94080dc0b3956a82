need_order.late: Compensation for a late order
