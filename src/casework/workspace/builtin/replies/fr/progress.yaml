handoff: >-
  J'ai transmis votre demande {{ case }} à une personne de notre équipe, qui vous répondra d'ici le
  {{ respond_by|moment }}.
with_team: >-
  {{ case }} est entre les mains d'une personne de notre équipe, et j'y ai ajouté votre message. Nous vous
  répondrons ici.
in_progress: Je travaille toujours sur {{ case }} et vous écrirai ici dès que j'aurai le résultat.
approval_needed: >-
  {% set refunds = calls|selectattr("tool", "eq", "refund_payment")|list %}{% if refunds %}J'ai préparé un
  remboursement de {{ refunds|map(attribute="amount")|map("money")|series }} pour {{ refunds[0].bill_id }}. Un
  collègue doit d'abord le valider, rien n'a donc encore été versé.{% else %}J'ai préparé cette modification. Un
  collègue doit d'abord la valider, rien n'a donc encore changé.{% endif %}
rejected: >-
  Un collègue a examiné la demande et ne l'a pas validée. Il vous écrira ici d'ici le {{ respond_by|moment }}.
denied: >-
  Désolé, je ne peux pas le faire. {% if why %}{{ why }}{% elif policy %}{{ policy.text }}{% endif %}
  {% if policy %}(Règle {{ policy.document }}, version {{ policy.version }}, section
  {{ policy.section }}.){% endif %} Souhaitez-vous qu'une personne s'en occupe ?
outage: >-
  L'un de nos systèmes est injoignable, je ne peux donc pas encore vérifier. J'ai enregistré votre demande sous
  {{ case }} et je continue d'essayer. Au-delà de 20 minutes, une personne prend le relais.
checking: >-
  J'ai envoyé la demande, mais je n'ai pas encore de confirmation. Je vérifie ce qui s'est passé et vous écris dès
  que je le sais. Inutile de redemander.
paused: Une autre modification est encore en cours. Je reprendrai votre demande dès qu'elle sera terminée.
stopped: Je n'ai pas pu mener votre demande à bien. {{ why }}
partly_done: >-
  {% for call in done %}{% if call.tool == "cancel_order" %}La commande {{ call.order_id }} est annulée.
  {% elif call.tool == "refund_payment" %}Un remboursement de {{ call.amount|money }} a été émis. {% else %}La
  première partie de votre demande est faite. {% endif %}{% endfor %}
settled: >-
  {% set call = done[0] %}{% if call.tool == "refund_payment" %}Du nouveau pour {{ call.bill_id }} : notre
  prestataire de paiement a finalisé votre remboursement de {{ call.amount|money }} ({{ call.reference }}). Il peut mettre un peu plus de temps à apparaître.{% else %}Du nouveau pour {{ case }} : la modification est terminée.{% endif %}
failed_later: >-
  {% if call.tool == "refund_payment" %}Désolé : votre remboursement de {{ call.amount|money }} ({{ call.reference }}) pour
  {{ call.bill_id }} a échoué avant de vous parvenir. Cette somme vous reste due.{% else %}Désolé : la modification
  demandée dans {{ case }} n'a finalement pas abouti.{% endif %}
