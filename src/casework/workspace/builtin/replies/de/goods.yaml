why_out_of_stock: Von dieser Variante haben wir nicht genug auf Lager.
why_final_sale: Ein Artikel aus dem Final Sale ist von Rückgabe und Umtausch ausgeschlossen.
why_vip_window: >-
  Mit VIP-Status können Sie Artikel bis {{ limits.vip_window_days }} Tage nach der Zustellung zurücksenden, und die
  Frist ist abgelaufen.
