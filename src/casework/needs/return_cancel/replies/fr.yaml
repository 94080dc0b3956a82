need_return.cancel: Annuler un retour
confirm_return_cancel: >-
  Dois-je annuler le retour de {{ goods|series }} de la commande {{ order }} ? Vous le garderiez, sans remboursement ni échange.
return_cancelled: >-
  J'ai annulé le retour (référence {{ done[0].return_id }}), vous n'avez donc rien à renvoyer.
