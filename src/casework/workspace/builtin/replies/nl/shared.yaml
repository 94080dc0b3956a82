too_late: >-
  {% if status == "cancelled" %}Bestelling {{ order }} is al geannuleerd.
  {%- else %}Het spijt me: bestelling {{ order }} is al verzonden, dus ik kan die niet meer annuleren of wijzigen.
  Je kunt me{% if status != "delivered" %} na ontvangst{% endif %} om een retour vragen.
  {% if tracking|default([]) %}Track & trace: {{ tracking|series }}.{% endif %}{% endif %}
  Wil je dat een medewerker ernaar kijkt?
change_by_hand: Ik kan die wijziging in {{ order }} niet zelf doen, dus ik heb het met spoed bij een collega neergelegd.
being_packed: >-
  Bestelling {{ order }} wordt misschien al ingepakt, dus ik kan die niet zelf wijzigen. Ik heb het met spoed bij een
  collega neergelegd, die het navraagt bij het magazijn.
refund_arrival: >-
  {% set to = {"card": "op een kaart",
  "wallet": "naar een wallet",
  "gift_card": "op een cadeaukaart",
  "instalments": "bij betaling in termijnen",
  "other": "via deze betaalmethode"} %}
  {% for way in ways %}{% set days = limits.get("refund_business_days" ~ ("" if way == "card" else "_" ~ way)) %}
  {% if way == "gift_card" %}Wat je met een cadeaukaart hebt betaald, komt terug op die cadeaukaart.{% endif %}
  {% if way == "instalments" %}Wat je in termijnen hebt betaald, gaat terug via de aanbieder daarvan, die je termijnen aanpast.{% endif %}
  {% if days and ways|length == 1 %}Meestal heb je het binnen {{ days }} werkdagen.
  {% elif days %}Een terugbetaling {{ to[way] }} duurt meestal {{ days }} werkdagen.{% endif %}{% endfor %}
sold_out: >-
  Sorry, {{ item }} in {{ option }} is niet op voorraad{% if restock %}, en wordt weer verwacht op {{ restock|date }}{% endif %}.
  Ik heb niets veranderd. Wil je dat een medewerker ernaar kijkt?
