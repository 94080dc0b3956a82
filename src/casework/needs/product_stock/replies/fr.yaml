need_product.stock: Vérifier la disponibilité
