need_product.stock: De voorraad bekijken
