need_billing.explain_charge: Comprendre un montant
invoice_lines: >-
  {% for line in lines %}Le montant de {{ line.amount|money }} sur votre facture du {{ invoice.at|date }} correspond
  à « {{ line.description }} ».{% if line.proration %} C'est un prorata : votre formule a changé en cours de
  période, et il couvre la différence pour le reste de cette période.{% endif %} {% endfor %}
charge_not_found: Ce montant ne correspond à aucune commande ni facture, et je préfère ne pas deviner.
