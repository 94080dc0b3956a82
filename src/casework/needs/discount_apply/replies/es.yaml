need_discount.apply: Aplicar un código que olvidé
