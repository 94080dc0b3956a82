need_billing.payment_method: Changer de carte ou relancer un paiement
confirm_retry: >-
  Il reste {{ invoice.due|money }} à régler sur votre facture du {{ invoice.at|date }}. Dois-je prélever cette somme
  maintenant sur le moyen de paiement enregistré ? {% if others %}Une facture plus ancienne est aussi impayée, et je
  peux la tenter ensuite.{% endif %} {% if link %}Pour utiliser une autre carte, saisissez-la d'abord ici :
  {{ link }}{% endif %}
invoice_paid: >-
  {% if done[0] %}Le paiement est passé, et cette facture est maintenant réglée.{% endif %}
card_link: >-
  {% for invoice in unpaid %}Il reste {{ invoice.due|money }} à régler sur votre facture du {{ invoice.at|date }}.
  {% endfor %}{% if unpaid %}Dites-moi quand retenter le paiement.{% elif retry %}Je ne trouve aucune facture impayée
  sur votre compte.{% endif %} N'envoyez pas vos données de carte dans un message. Vous pouvez changer de moyen de
  paiement sur cette page sécurisée, avec votre adresse e-mail : {{ link }}
card_by_hand: >-
  N'envoyez pas vos données de carte dans un message. Un collègue va vous aider pour votre paiement.
why_card_declined: >-
  Le paiement a été refusé, et la facture reste impayée.
why_nothing_due: >-
  Il n'y a rien à régler sur cette facture.
