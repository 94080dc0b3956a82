need_product.stock: Verfügbarkeit prüfen
