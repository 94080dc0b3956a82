need_order.change: De artikelen in een bestelling wijzigen
confirm_items: |
  Zal ik bestelling {{ order }} zo wijzigen?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, gewijzigd in ‘{{ change.option }}’{% endif %}{% else %}{{ change.name }} verwijderen{% endif %}
  {% endfor %}{% if difference.amount %}Het totaal wordt dan {{ difference|money }} {% if dearer %}hoger{% else %}lager{% endif %}.{% endif %}{% if refunding|default(false) %} Dat betaal ik dan terug via je oorspronkelijke betaalmethode.{% endif %}
items_changed: >-
  Ik heb bestelling {{ done[0].order_id }} gewijzigd zoals je hebt bevestigd. {% if refunding|default(false) %}Ik heb het
  verschil van {{ difference|money }} terugbetaald via je oorspronkelijke betaalmethode (kenmerk
  {{ done[1:]|map(attribute="reference")|series }}). {{ arrival }}{% elif dearer and not left_to_settle %}Het totaal
  is {{ difference|money }} hoger{% if payment_url|default("") %}, en dat kun je hier betalen:
  {{ payment_url }}{% else %}. Je krijgt een link om dat te betalen.{% endif %} {% elif difference.amount and dearer %}Het
  totaal is {{ difference|money }} hoger, en dat heb ik niet afgeschreven. Een collega pakt dit op en schrijft je
  over de betaling.{% elif difference.amount %}Het totaal is {{ difference|money }} lager. Dat is nog niet
  terugbetaald. Een collega pakt dit op en regelt het, dus je hoeft er niet om te vragen.{% endif %}
