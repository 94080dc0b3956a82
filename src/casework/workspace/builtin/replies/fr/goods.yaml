why_out_of_stock: Nous n'avons pas assez de stock pour cette variante.
why_final_sale: Un article en vente finale n'est ni repris ni échangé.
why_vip_window: >-
  Avec le statut VIP, un article se retourne dans les {{ limits.vip_window_days }} jours suivant sa livraison, et ce
  délai est passé.
