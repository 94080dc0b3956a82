why_out_of_stock: Não temos unidades suficientes dessa variante.
why_final_sale: Um artigo de venda final não pode ser devolvido nem trocado.
why_vip_window: >-
  Como cliente VIP, pode devolver artigos até {{ limits.vip_window_days }} dias após a entrega, e o prazo já passou.
