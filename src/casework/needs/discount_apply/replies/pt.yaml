need_discount.apply: Aplicar um código de que me esqueci
