need_return.status: Suivre un retour
return_status: >-
  {% for sent in returns %}{{ sent.goods|series }} de la commande {{ order }} (référence {{ sent.id }}) :
  {% if sent.status == "received" %}nous l'avons reçu.{% else %}nous ne l'avons pas encore reçu, le retour reste donc ouvert.{% endif %}
  {% endfor %}
no_return: >-
  Je ne trouve aucun retour ouvert pour la commande {{ order }}.
return_refunded: >-
  Nous avons reçu votre retour de {{ goods|series }}.
  J'ai remboursé {{ done|map(attribute="amount")|map("money")|series }} pour {{ order }} sur votre moyen de paiement (référence {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
return_amiss: >-
  Votre retour de {{ goods|series }} de la commande {{ order }} n'a pas été enregistré comme prévu. Un collègue doit donc l'examiner.
credit_or_refund: |
  J'ai noté que vous souhaitez un avoir pour ce retour. Que préférez-vous ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
choice_credit: Un avoir
choice_refund: Un remboursement sur mon moyen de paiement
