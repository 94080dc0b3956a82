need_refund.request: Demander un remboursement
refund_issued: >-
  J'ai remboursé {{ done|map(attribute="amount")|map("money")|series }} pour {{ order }} sur votre moyen de paiement
  (référence {{ done|map(attribute="reference")|series }}). {{ arrival|default("") }}
nothing_to_refund: >-
  Rien n'a été encaissé pour {{ order }}, il n'y a donc rien à rembourser. Souhaitez-vous qu'une personne s'en
  occupe ?
more_than_paid: >-
  Désolé, je ne peux pas rembourser autant : il ne reste que {{ left|money }} à rembourser sur {{ order }}.
  Souhaitez-vous qu'une personne s'en occupe ?
