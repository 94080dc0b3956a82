need_order.damaged: Un article abîmé ou erroné
damage_noted: >-
  Désolé pour ce problème avec la commande {{ order }} ({{ goods|series }}). Un collègue décidera d'un remplacement
  ou d'un remboursement. Merci de garder l'article et son emballage d'ici là.
