need_order.change_address: Changer l'adresse de livraison
confirm_address: Dois-je plutôt envoyer la commande {{ order }} ({{ goods|series }}) à « {{ address }} » ?
address_changed: C'est fait. La commande {{ done[0].order_id }} partira à « {{ done[0].address }} ».
confirm_deliveries_address: >-
  Dois-je envoyer vos prochaines livraisons de {{ goods|series }} à {{ address }} ? Les commandes déjà passées
  gardent leur adresse.
deliveries_moved: >-
  Les prochaines livraisons de votre abonnement iront à {{ done[0].address }}.
why_bad_address: >-
  Ce n'est pas une adresse complète dans le pays de vos livraisons.
