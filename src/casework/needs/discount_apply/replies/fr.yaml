need_discount.apply: Appliquer un code oublié
