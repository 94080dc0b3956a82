why_out_of_stock: No tenemos suficientes existencias de esa variante.
why_final_sale: Un artículo de venta final no se puede devolver ni cambiar.
why_vip_window: >-
  Como cliente VIP puedes devolver artículos en los {{ limits.vip_window_days }} días siguientes a la entrega, y el
  plazo ha pasado.
