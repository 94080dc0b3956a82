need_product.stock: Check stock
