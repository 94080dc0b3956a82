need_order.damaged: Un articolo danneggiato o sbagliato
damage_noted: >-
  Mi dispiace per il problema con l'ordine {{ order }} ({{ goods|series }}). Un collega deciderà tra una sostituzione e un
  rimborso. Fino ad allora, conserva l'articolo e l'imballaggio.
claim_noted: >-
  Mi dispiace per il problema con l'ordine {{ order }} ({{ goods|series }}). Un collega deciderà cosa possiamo fare.
confirm_replacement: >-
  Mi dispiace. Vuoi che ti rispedisca gratis {{ goods|series }} dell'ordine {{ order }}{% if address %},
  all'indirizzo {{ address }}{% endif %}?{% if not lost %} Non devi restituire nulla.{% endif %} Se preferisci
  un rimborso, basta dirlo.
confirm_claim_refund: >-
  Mi dispiace. {% if sold_out %}L'articolo è esaurito, quindi non posso sostituirlo. {% endif %}Vuoi che ti rimborsi {{ amount|money }}
  per {{ goods|series }} dell'ordine {{ order }}?{% if not lost %} Non devi restituire nulla.{% endif %}
confirm_credit: >-
  Mi dispiace. Vuoi che ti dia {{ amount|money }} di credito da spendere in negozio per {{ goods|series }} dell'ordine
  {{ order }}?
replacement_sent: >-
  Ho ordinato una sostituzione gratuita{% if goods|default([]) %} di {{ goods|series }}{% endif %} per l'ordine
  {{ done[0].order_id }} (riferimento {{ done[0].reference }}).
