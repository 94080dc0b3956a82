need_return.status: Een retour volgen
return_status: >-
  {% for sent in returns %}{{ sent.goods|series }} uit bestelling {{ order }} (kenmerk {{ sent.id }}):
  {% if sent.status == "received" %}we hebben het ontvangen.{% else %}we hebben het nog niet ontvangen, dus de retour staat nog open.{% endif %}
  {% endfor %}
no_return: >-
  Ik zie geen openstaande retour voor bestelling {{ order }}.
return_refunded: >-
  We hebben je retour van {{ goods|series }} ontvangen.
  Ik heb voor {{ order }} {{ done|map(attribute="amount")|map("money")|series }} terugbetaald via je oorspronkelijke betaalmethode (kenmerk {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
return_amiss: >-
  Je retour van {{ goods|series }} uit bestelling {{ order }} is niet verwerkt zoals verwacht, dus een collega moet ernaar kijken.
credit_or_refund: |
  Ik heb genoteerd dat je voor deze retour winkeltegoed wilt. Wat heb je liever?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
choice_credit: Winkeltegoed
choice_refund: Terugbetaling op mijn betaalmethode
