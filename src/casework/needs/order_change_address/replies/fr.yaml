need_order.change_address: Changer l'adresse de livraison
confirm_address: Dois-je plutôt envoyer la commande {{ order }} ({{ goods|series }}) à « {{ address }} » ?
address_changed: C'est fait. La commande {{ done[0].order_id }} partira à « {{ done[0].address }} ».
