need_product.stock: Verificare la disponibilità
