need_product.question: Eine Frage zu einem Produkt
