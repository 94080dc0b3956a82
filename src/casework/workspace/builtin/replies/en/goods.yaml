why_out_of_stock: We don't have enough of that one in stock.
why_final_sale: A final sale item cannot be returned or exchanged.
why_vip_window: >-
  As a VIP customer you can send items back within {{ limits.vip_window_days }} days of delivery, and that has
  passed.
