is_that_it: >-
  Pour être sûr de bien comprendre, est-ce bien votre demande ? {{ need }} {% for refund in refunds %}(Je
  rembourserais {{ refund.amount|money }} pour {{ refund.bill_id }}.) {% endfor %}
found_facts: |
  Voici ce que montre votre dossier :
  {% for fact in facts %}- {{ fact }}
  {% endfor %}Souhaitez-vous qu’une personne regarde de plus près ?
fact_invoice_line: >-
  Votre facture du {{ invoice.at|date }} comporte {{ line.amount|money }} pour « {{ line.description }} ».
  {% if line.proration %}Ce montant est calculé au prorata, pour une partie de la période de facturation.{% endif %}
fact_payment: >-
  Un paiement de {{ payment.amount|money }} du {{ payment.at|date }}{% if payment.order_id %} pour
  {{ payment.order_id }}{% endif %}
  {{ {"captured": "a été prélevé", "authorised": "n’est qu’une préautorisation", "pending": "est en attente", "failed": "a échoué", "voided": "a été libéré"}[payment.status] }}.
  {% for refund in payment.refunds %}Un remboursement de {{ refund.amount|money }} sur ce paiement
  {{ {"pending": "est en cours", "succeeded": "est terminé", "failed": "a échoué"}[refund.status] }}. {% endfor %}
fact_order: >-
  La commande {{ order.id }} du {{ order.placed_at|date }}, de {{ order.total|money }},
  {{ {"processing": "est en préparation", "partly_shipped": "est partiellement expédiée", "shipped": "est expédiée", "delivered": "est indiquée comme livrée", "cancelled": "est annulée"}[order.status] }}.
fact_subscription: >-
  Votre abonnement {{ subscription.plan.name }}, à {{ subscription.plan.price|money }},
  {{ {"active": "est actif", "trialing": "est en période d’essai", "past_due": "a un paiement en retard", "paused": "est en pause", "cancelled": "a pris fin"}[subscription.status] }}.
