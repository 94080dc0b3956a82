need_discount.apply: Einen vergessenen Code einlösen
