need_order.damaged: Un article abîmé ou erroné
damage_noted: >-
  Désolé pour ce problème avec la commande {{ order }} ({{ goods|series }}). Un collègue décidera d'un remplacement
  ou d'un remboursement. Merci de garder l'article et son emballage d'ici là.
claim_noted: >-
  Je regrette ce problème avec la commande {{ order }} ({{ goods|series }}). Un membre de l'équipe décidera de ce que
  nous pouvons faire.
confirm_replacement: >-
  Je le regrette. Dois-je vous renvoyer {{ goods|series }} de la commande {{ order }}, sans frais{% if address %}, à
  {{ address }}{% endif %} ?{% if not lost %} Vous n'avez rien à retourner.{% endif %} Si vous préférez un
  remboursement, dites-le-moi.
confirm_claim_refund: >-
  Je le regrette. {% if sold_out %}Cet article est en rupture de stock. {% endif %}Dois-je vous rembourser
  {{ amount|money }} pour {{ goods|series }} de la commande {{ order }} ?{% if not lost %} Vous n'avez rien à
  retourner.{% endif %}
confirm_credit: >-
  Je le regrette. Dois-je vous accorder un avoir de {{ amount|money }} pour {{ goods|series }} de la commande
  {{ order }} ?
replacement_sent: >-
  J'ai commandé un remplacement{% if goods|default([]) %} de {{ goods|series }}{% endif %} pour la commande
  {{ done[0].order_id }}, sans frais (référence {{ done[0].reference }}).
