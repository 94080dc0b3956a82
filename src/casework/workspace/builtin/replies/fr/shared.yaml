too_late: >-
  {% if status == "cancelled" %}La commande {{ order }} est déjà annulée.{% else %}Désolé : la commande {{ order }}
  a déjà été expédiée, je ne peux donc plus l'annuler ni la modifier. Vous pouvez me demander un
  retour{% if status != "delivered" %} à réception{% endif %}.
  {% if tracking|default([]) %}Suivi : {{ tracking|series }}.{% endif %}{% endif %} Souhaitez-vous qu'une personne s'en occupe
  ?
change_by_hand: >-
  Je ne peux pas faire cette modification de {{ order }} moi-même, je l'ai donc signalée comme urgente à un
  collègue.
being_packed: >-
  La commande {{ order }} est peut-être déjà en cours d'emballage, je ne peux donc pas la modifier moi-même. Je
  l'ai signalée comme urgente à un collègue, qui verra avec l'entrepôt.
refund_arrival: >-
  {% set to = {"card": "sur une carte",
  "wallet": "sur un portefeuille électronique",
  "gift_card": "sur une carte cadeau",
  "instalments": "sur un paiement en plusieurs fois",
  "other": "sur ce moyen de paiement"} %}
  {% for way in ways %}{% set days = limits.get("refund_business_days" ~ ("" if way == "card" else "_" ~ way)) %}
  {% if way == "gift_card" %}Ce que vous avez payé par carte cadeau revient sur cette carte cadeau.{% endif %}
  {% if way == "instalments" %}Ce que vous avez payé en plusieurs fois revient par votre organisme de paiement, qui ajuste votre échéancier.{% endif %}
  {% if days and ways|length == 1 %}Il faut en général {{ days }} jours ouvrés pour le recevoir.
  {% elif days %}Un remboursement {{ to[way] }} prend en général {{ days }} jours ouvrés.{% endif %}{% endfor %}
sold_out: >-
  Désolé, l'article {{ item }} en {{ option }} est en rupture de stock{% if restock %}, et devrait revenir le
  {{ restock|date }}{% endif %}. Je n'ai rien modifié. Souhaitez-vous qu'une personne s'en occupe ?
