need_product.question: Une question sur un produit
