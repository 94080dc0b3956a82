need_product.stock: Consultar la disponibilidad
