need_order.late: Dédommagement pour une commande en retard
credit_issued: >-
  {% if late|default(false) %}Je regrette ce retard. {% endif %}Je vous ai accordé un avoir de
  {{ done[0].amount|money }} pour la commande {{ done[0].order_id }} (référence {{ done[0].reference }}).
already_credited: >-
  Vous avez déjà reçu un avoir de {{ amount|money }} pour la commande {{ order }}, et nous l'accordons une fois par
  commande. Voulez-vous qu'une personne regarde ?
