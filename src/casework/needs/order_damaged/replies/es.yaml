need_order.damaged: Un artículo dañado o equivocado
damage_noted: >-
  Siento el problema con el pedido {{ order }} ({{ goods|series }}). Un compañero decidirá entre una sustitución y
  un reembolso. Conserva el artículo y su embalaje hasta entonces.
