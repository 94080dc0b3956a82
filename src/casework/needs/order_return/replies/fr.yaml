need_order.return: Retourner un article
not_delivered: >-
  {% if unshipped %}La commande {{ order }} n'a pas quitté notre entrepôt, il n'y a donc rien à renvoyer. Vous
  pouvez me demander de l'annuler.{% else %}Cette partie de la commande {{ order }} n'est pas encore livrée.
  Écrivez-moi dès qu'elle arrive.{% endif %} Souhaitez-vous qu'une personne s'en occupe ?
already_returning: >-
  Un retour est déjà ouvert pour {{ goods|series }} de la commande {{ order }} (référence {{ sent.id }}).
  {{ sent.instructions }} {{ sent.url }}
confirm_return: >-
  {% if final_sale|default([]) %}Le retour n'est pas possible pour {{ final_sale|series }}, car c'était une vente
  finale.{% endif %} Dois-je ouvrir un retour pour {{ goods|series }} de la commande {{ order }} ? Vous avez payé
  {{ worth|money }} pour cela.
  {% if as_credit|default(false) %}À sa réception, vous recevriez un avoir.{% endif %}
return_opened: >-
  J'ai ouvert le retour pour {{ goods|series }} (référence {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Les instructions de renvoi sont sur
  {{ limits.returns_link }}{% else %}Reparlez-moi de ce retour quand vous aurez besoin des instructions de
  renvoi.{% endif %}
