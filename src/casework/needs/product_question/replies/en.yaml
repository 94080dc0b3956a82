need_product.question: Ask about a product
