need_order.exchange: Échanger un article
confirm_exchange: >-
  Dois-je échanger {{ goods|series }} de la commande {{ order }} contre « {{ wanted }} » ?
  {% if dearer|default(false) %}Cela coûte {{ difference|money }} de plus, à régler avant l'envoi.
  {%- elif difference|default(none) and difference.amount %}Cela coûte {{ difference|money }} de moins, remboursés dès que nous aurons reçu le retour.{% endif %}
exchange_opened: >-
  J'ai ouvert l'échange de {{ goods|series }} contre « {{ wanted }} » (référence {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Les instructions de renvoi sont sur
  {{ limits.returns_link }}{% else %}Reparlez-moi de ce retour quand vous aurez besoin des instructions de
  renvoi.{% endif %}
  {% if dearer|default(false) %}La différence de {{ difference|money }} reste à régler.
  {% if left_to_settle %}Un collègue vous écrira à ce sujet.
  {%- elif payment_url is defined %}Vous pouvez la régler sur {{ payment_url }}{% else %}Vous recevrez un lien pour la régler.{% endif %}
  {%- elif difference|default(none) and difference.amount %}La différence de {{ difference|money }} sera remboursée dès que nous aurons reçu le retour.{% endif %}
