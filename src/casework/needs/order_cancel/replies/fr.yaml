need_order.cancel: Annuler une commande
confirm_cancel: >-
  La commande {{ order }} ({{ goods|series }}) peut encore être arrêtée. Dois-je l'annuler{% if refund.amount %} et
  rembourser {{ refund|money }} sur votre moyen de paiement{% endif %} ?
order_cancelled: >-
  La commande {{ done[0].order_id }} est annulée. {% if done[1:] %}J'ai remboursé
  {{ done[1:]|map(attribute="amount")|map("money")|series }} sur votre moyen de paiement.
  {{ arrival|default("") }}{% endif %}
