need_refund.status: Een terugbetaling volgen
refund_status: >-
  {% for refund in refunds %}Een terugbetaling van {{ refund.amount|money }} voor {{ order }} is op {{ refund.at|date }} gedaan, en
  {% if refund.status == "pending" %}is nog naar je onderweg{% else %}is volgens onze betaaldienst voltooid{% endif %}. {% endfor %}
  {{ arrival|default("") }}
  Wil je dat een medewerker het verder uitzoekt?
refund_failed: >-
  Het spijt me: de terugbetaling van {{ refund.amount|money }} voor {{ order }}, verstuurd op {{ refund.at|date }}, is onderweg
  mislukt. Je hebt dit geld nog tegoed.
no_refund: >-
  {% if promised %}Ik zie dat je een terugbetaling voor {{ order }} is toegezegd, maar in onze betaalgegevens staat er geen. Dat spijt me.
  {%- else %}In onze betaalgegevens staat tot nu toe geen terugbetaling voor {{ order }}.{% endif %}
