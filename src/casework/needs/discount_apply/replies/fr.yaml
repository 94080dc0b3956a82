need_discount.apply: Appliquer un code oublié
code_applied: >-
  J'ai appliqué {{ code }}.
  J'ai remboursé {{ done|map(attribute="amount")|map("money")|series }} pour {{ order }} sur votre moyen de paiement (référence {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
code_unknown: >-
  Je ne trouve pas le code {{ code }}, je ne l'ai donc pas appliqué. S'il s'écrit autrement, dites-le-moi.
  Voulez-vous qu'une personne regarde ?
code_refused: >-
  Je ne peux pas appliquer {{ discount.code }} à la commande {{ order }} :
  {% if why == "code_used" %}un code y a déjà été utilisé.
  {% elif why == "code_ended" %}le code a expiré le {{ discount.ends_at|date }}, avant votre commande.
  {% elif why == "code_not_started" %}le code n'était valable qu'à partir du {{ discount.starts_at|date }}, après votre commande.
  {% else %}le code demande un minimum de {{ discount.minimum|money }} d'articles, hors livraison.{% endif %}
  Voulez-vous qu'une personne regarde ?
