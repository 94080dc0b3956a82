need_product.question: Perguntar sobre um produto
