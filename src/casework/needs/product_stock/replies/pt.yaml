need_product.stock: Verificar a disponibilidade
