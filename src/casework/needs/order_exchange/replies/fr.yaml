need_order.exchange: Échanger un article
confirm_exchange: Dois-je échanger {{ goods|series }} de la commande {{ order }} contre « {{ wanted }} » ?
exchange_opened: >-
  J'ai ouvert l'échange de {{ goods|series }} contre « {{ wanted }} » (référence {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Les instructions de renvoi sont sur
  {{ limits.returns_link }}{% else %}Reparlez-moi de ce retour quand vous aurez besoin des instructions de
  renvoi.{% endif %}
