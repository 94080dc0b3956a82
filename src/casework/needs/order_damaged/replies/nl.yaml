need_order.damaged: Een beschadigd of verkeerd artikel
damage_noted: >-
  Wat vervelend dat er iets mis is met bestelling {{ order }} ({{ goods|series }}). Een collega beslist over vervanging of
  terugbetaling. Bewaar tot die tijd het artikel en de verpakking.
claim_noted: >-
  Wat vervelend dat er iets mis is met bestelling {{ order }} ({{ goods|series }}). Een collega beslist wat we kunnen doen.
confirm_replacement: >-
  Wat vervelend. Zal ik {{ goods|series }} uit bestelling {{ order }} gratis opnieuw sturen{% if address %},
  naar {{ address }}{% endif %}?{% if not lost %} Je hoeft niets terug te sturen.{% endif %} Heb je liever
  je geld terug, zeg het dan gerust.
confirm_claim_refund: >-
  Wat vervelend. {% if sold_out %}Een vervangend artikel is niet op voorraad. {% endif %}Zal ik {{ amount|money }} terugbetalen
  voor {{ goods|series }} uit bestelling {{ order }}?{% if not lost %} Je hoeft niets terug te sturen.{% endif %}
confirm_credit: >-
  Wat vervelend. Zal ik je {{ amount|money }} winkeltegoed geven voor {{ goods|series }} uit bestelling
  {{ order }}?
replacement_sent: >-
  Ik heb voor bestelling {{ done[0].order_id }} een gratis vervanging{% if goods|default([]) %} van {{ goods|series }}{% endif %}
  besteld (kenmerk {{ done[0].reference }}).
