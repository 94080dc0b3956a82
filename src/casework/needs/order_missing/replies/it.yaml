need_order.missing: Qualcosa non è arrivato
