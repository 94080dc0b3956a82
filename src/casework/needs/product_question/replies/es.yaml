need_product.question: Preguntar por un producto
