choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  De quoi s'agit-il ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Si c'est une commande plus ancienne, donnez-moi son numéro.{% endif %}
order_not_found: Je ne trouve pas cette commande sur votre compte. Pouvez-vous vérifier son numéro ?
no_orders: Je ne trouve aucune commande sur votre compte. Souhaitez-vous qu'une personne s'en occupe ?
what_address: >-
  {% if given|default("") %}« {{ given }} » n'est pas une adresse complète.{% elif current %}La commande {{ order }}
  doit partir à cette adresse : {{ current }}.{% endif %} Quelle est la nouvelle adresse complète{% if order %} pour
  {{ order }}{% endif %}, avec le numéro, le code postal et la ville ?
which_items: |
  De quel article de {{ order }} s'agit-il ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
what_change: >-
  Que souhaitez-vous modifier dans la commande {{ order }} ({{ goods|series }}) ? Je peux changer une taille, une
  couleur ou une quantité, ou retirer un article.
what_instead: |
  Que souhaitez-vous à la place de {{ goods|series }} ?{% if not choices|default([]) %} Indiquez la taille, la couleur ou l'article.{% endif %}
  {% for choice in choices|default([]) %}- {{ choice }}
  {% endfor %}
too_old_to_see: >-
  Je ne vois que les commandes des {{ days }} derniers jours, et la vôtre est peut-être plus ancienne. Un
  collègue peut toutes les voir.
how_much: Quel montant souhaitez-vous récupérer sur {{ order }} ? Le maximum est de {{ left|money }}.
which_payment: |
  Je ne trouve aucun paiement de ce montant sur votre compte. S'agit-il de l'un de ceux-ci ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
no_subscription: >-
  Je ne trouve aucun abonnement actif sur votre compte. Souhaitez-vous qu'une personne s'en occupe ?
no_other_plan: >-
  Vous avez la formule {{ plan.name }}, et je n'en trouve pas d'autre à vous proposer. Souhaitez-vous qu'une
  personne s'en occupe ?
which_plan: |
  Vous avez la formule {{ plan.name }}. Laquelle souhaitez-vous ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
how_many: Sur les {{ most }} × {{ item }}, combien sont concernés ?
choice_everything: Tout
what_period: Pour combien de mois ?
what_promotion: De quel code s'agit-il ?
which_correction: Désolé, je n'ai pas compris ce qui doit changer. Que dois-je modifier ?
which_product: |
  De quel produit s'agit-il ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
