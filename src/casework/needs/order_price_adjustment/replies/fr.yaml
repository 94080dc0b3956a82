need_order.price_adjustment: Un prix a baissé
price_adjusted: >-
  Le prix de {{ goods|series }} a baissé depuis votre commande.
  J'ai remboursé {{ done|map(attribute="amount")|map("money")|series }} pour {{ order }} sur votre moyen de paiement (référence {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
no_price_drop: >-
  {% for price in prices %}{{ price.name }} coûtait {{ price.paid|money }} dans la commande {{ order }}, et coûte {{ price.today|money }} aujourd'hui. {% endfor %}
  {% if fell %}Compte tenu des remises, remboursements et retours, il ne reste aucune différence à rembourser.
  {% else %}Le prix n'a pas baissé, il n'y a donc pas de différence à rembourser.{% endif %}
  Voulez-vous qu'une personne regarde ?
