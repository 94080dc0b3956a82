need_order.missing: Quelque chose n'est pas arrivé
