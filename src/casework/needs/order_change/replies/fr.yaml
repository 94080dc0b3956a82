need_order.change: Modifier les articles d'une commande
confirm_items: |
  Dois-je modifier la commande {{ order }} ainsi ?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, en « {{ change.option }} »{% endif %}{% else %}Retirer {{ change.name }}{% endif %}
  {% endfor %}{% if difference.amount %}Le total {% if dearer %}augmenterait{% else %}baisserait{% endif %} de {{ difference|money }}.{% endif %}{% if refunding|default(false) %} Je vous rembourserais cette somme sur votre moyen de paiement.{% endif %}
items_changed: >-
  J'ai modifié la commande {{ done[0].order_id }} comme convenu. {% if refunding|default(false) %}J'ai remboursé la
  différence de {{ difference|money }} sur votre moyen de paiement (référence
  {{ done[1:]|map(attribute="reference")|series }}). {{ arrival }}{% elif dearer and not left_to_settle %}Le total
  augmente de {{ difference|money }}{% if payment_url|default("") %}, que vous pouvez régler ici :
  {{ payment_url }}{% else %}. Vous recevrez un lien de paiement.{% endif %}
  {% elif difference.amount and dearer %}Son total augmente de {{ difference|money }}, que je n'ai pas débités. Un
  collègue a le dossier et vous écrira au sujet du paiement.{% elif difference.amount %}Son total baisse de
  {{ difference|money }}. Ce n'est pas encore remboursé. Un collègue a le dossier et s'en occupera, sans démarche de
  votre part.{% endif %}
