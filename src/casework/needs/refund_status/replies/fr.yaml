need_refund.status: Suivre un remboursement
refund_status: >-
  {% for refund in refunds %}Un remboursement de {{ refund.amount|money }} pour {{ order }} a été émis le
  {{ refund.at|date }}, et {% if refund.status == "pending" %}il est encore en route{% else %}notre prestataire de paiement l'indique comme terminé{% endif %}. {% endfor %}
  {{ arrival|default("") }} Souhaitez-vous qu'une personne s'en occupe ?
refund_failed: >-
  Désolé : le remboursement de {{ refund.amount|money }} pour {{ order }}, envoyé le {{ refund.at|date }}, a échoué
  avant de vous parvenir. Cette somme vous reste due.
no_refund: >-
  {% if promised %}Je vois qu'un remboursement vous a été annoncé pour {{ order }}, mais nos registres de paiement
  n'en montrent aucun. J'en suis désolé.{% else %}Nos registres de paiement ne montrent encore aucun remboursement
  pour {{ order }}.{% endif %}
