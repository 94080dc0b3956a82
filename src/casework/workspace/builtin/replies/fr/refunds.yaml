duplicate_refunded: >-
  {{ order }} a été débitée plusieurs fois, et j'en suis désolé. {% if promised %}Le remboursement qui vous avait
  été annoncé n'a jamais été fait.{% elif failed_before %}Un remboursement précédent ne vous est pas
  parvenu.{% endif %} Je viens de rembourser le trop-perçu de {{ done|map(attribute="amount")|map("money")|series }}
  {% if card %}sur votre carte se terminant par {{ card }}{% else %}sur votre moyen de paiement{% endif %}
  (référence {{ done|map(attribute="reference")|series }}). {% if limits.refund_business_days is defined %}Il faut
  en général {{ limits.refund_business_days }} jours ouvrés pour le recevoir.{% endif %}
refund_issued: >-
  J'ai remboursé {{ done|map(attribute="amount")|map("money")|series }} pour {{ order }} sur votre moyen de paiement
  (référence {{ done|map(attribute="reference")|series }}). {% if limits.refund_business_days is defined %}Il faut
  en général {{ limits.refund_business_days }} jours ouvrés pour le recevoir.{% endif %}
refund_status: >-
  {% for refund in refunds %}Un remboursement de {{ refund.amount|money }} pour {{ order }} a été émis le
  {{ refund.at|date }}, et {% if refund.status == "pending" %}il est encore en route vers votre
  banque{% else %}notre prestataire de paiement l'indique comme terminé{% endif %}. {% endfor %}
  {% if limits.refund_business_days is defined %}Un remboursement apparaît en général sous
  {{ limits.refund_business_days }} jours ouvrés.{% endif %} Souhaitez-vous qu'une personne s'en occupe ?
refund_failed: >-
  Désolé : le remboursement de {{ refund.amount|money }} pour {{ order }}, envoyé le {{ refund.at|date }}, a échoué
  avant de vous parvenir. Cette somme vous reste due.
no_refund: >-
  {% if promised %}Je vois qu'un remboursement vous a été annoncé pour {{ order }}, mais nos registres de paiement
  n'en montrent aucun. J'en suis désolé.{% else %}Nos registres de paiement ne montrent encore aucun remboursement
  pour {{ order }}.{% endif %}
nothing_to_refund: >-
  Rien n'a été encaissé pour {{ order }}, il n'y a donc rien à rembourser. Souhaitez-vous qu'une personne s'en
  occupe ?
more_than_paid: >-
  Désolé, je ne peux pas rembourser autant : il ne reste que {{ left|money }} à rembourser sur {{ order }}.
  Souhaitez-vous qu'une personne s'en occupe ?
how_much: Quel montant souhaitez-vous récupérer sur {{ order }} ? Le maximum est de {{ left|money }}.
which_payment: |
  Je ne trouve aucun paiement de ce montant sur votre compte. S'agit-il de l'un de ceux-ci ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
