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
