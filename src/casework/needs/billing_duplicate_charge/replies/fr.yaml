need_billing.duplicate_charge: J'ai été débité deux fois
split_payment: >-
  {{ order }} a été réglée en plusieurs fois : {{ payments|map(attribute="amount")|map("money")|series }}. Son total
  est de {{ total|money }}, rien n'a donc été pris en trop.
card_hold: >-
  {% if taken %}Nous avons encaissé un seul paiement de {{ taken[0]|money }} pour {{ order }}.{% else %}Nous n'avons
  rien encaissé pour {{ order }}.{% endif %} Le montant de {{ attempt|money }} que vous voyez aussi est une
  autorisation temporaire, pas un débit. Elle se libère d'elle-même, en général sous
  quelques jours.
failed_attempt: >-
  {% if taken %}Nous avons encaissé un seul paiement de {{ taken[0]|money }} pour {{ order }}.{% else %}Nous n'avons
  rien encaissé pour {{ order }}.{% endif %} Une tentative de paiement de {{ attempt|money }} a échoué, sans débit.
  Elle peut apparaître en attente quelques jours.
separate_charges: |
  J'ai trouvé deux débits distincts et rapprochés :
  {% for charge in charges %}- {{ charge.total|money }} le {{ charge.at|date }} pour {% if charge.is_order %}la commande{% else %}votre abonnement, facture{% endif %} {{ charge.id }} ({{ charge.goods|series }})
  {% endfor %}Chacun n'a été prélevé qu'une fois. Souhaitez-vous qu'une personne s'en occupe ?
one_charge: >-
  {% if taken %}Nos registres montrent un seul paiement de {{ taken[0]|money }} pour {{ order }}{% else %}Nos
  registres ne montrent aucun paiement abouti pour {{ order }}{% endif %}. Comme vous voyez deux débits, un collègue
  doit les retracer.
overcharged: >-
  Nous avons encaissé {{ collected|money }} pour {{ order }}, dont le total est de {{ total|money }}. J'en suis
  désolé. Un collègue doit vérifier les paiements pour corriger cela.
confirm_ordered_twice: >-
  La même commande ({{ goods|series }}) a été passée deux fois, sous {{ orders|series }}, et chacune a été débitée
  de {{ each|money }}. Dois-je annuler {{ order }} et rembourser {{ refund|money }} ? Vous garderiez l'autre.
ordered_twice_shipped: >-
  La même commande a été passée deux fois, sous {{ orders|series }}, et chacune a été débitée de {{ each|money }}.
  Les deux sont expédiées, je ne peux donc pas en annuler une, mais vous pourrez me demander un retour à réception.
  Souhaitez-vous qu'une personne s'en occupe ?
duplicate_refunded: >-
  {{ order }} a été débitée plusieurs fois, et j'en suis désolé. {% if promised %}Le remboursement qui vous avait
  été annoncé n'a jamais été fait.{% elif failed_before %}Un remboursement précédent ne vous est pas
  parvenu.{% endif %} Je viens de rembourser le trop-perçu de {{ done|map(attribute="amount")|map("money")|series }}
  {% if card %}sur votre carte se terminant par {{ card }}{% else %}sur votre moyen de paiement{% endif %}
  (référence {{ done|map(attribute="reference")|series }}). {{ arrival|default("") }}
