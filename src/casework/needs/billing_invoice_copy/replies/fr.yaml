need_billing.invoice_copy: Obtenir une facture ou un reçu
bill: |
  {{ order }} du {{ at|date }} s'élève à {{ total|money }} :
  {% for name, amount in lines %}- {{ name }} : {{ amount|money }}
  {% endfor %}{% if discount.amount %}- Remise : −{{ discount|money }}
  {% endif %}{% if tax.amount %}- Taxes : {{ tax|money }}
  {% endif %}{% if shipping.amount %}- Livraison : {{ shipping|money }}
  {% endif %}{% if prorated %}Le prorata couvre le reste de la période où votre formule a changé.
  {% endif %}{% if held %}Il y a aussi une autorisation temporaire de {{ held[0]|money }}, qui n'est pas un débit.
  {% endif %}{% if url %}Télécharger la facture : {{ url }}{% elif copy %}Je ne peux pas joindre de document ici. Souhaitez-vous qu'une personne vous l'envoie ?{% endif %}
