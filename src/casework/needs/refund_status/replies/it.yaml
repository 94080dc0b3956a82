need_refund.status: Controllare un rimborso
refund_status: >-
  {% for refund in refunds %}Un rimborso di {{ refund.amount|money }} per {{ order }} è stato emesso in data {{ refund.at|date }}, e
  {% if refund.status == "pending" %}deve ancora arrivarti{% else %}al nostro gestore dei pagamenti risulta completato{% endif %}. {% endfor %}
  {{ arrival|default("") }}
  Vuoi che una persona approfondisca?
refund_failed: >-
  Mi dispiace: il rimborso di {{ refund.amount|money }} per {{ order }}, inviato in data {{ refund.at|date }}, non è andato
  a buon fine. Questa somma ti spetta ancora.
no_refund: >-
  {% if promised %}Vedo che ti era stato annunciato un rimborso per {{ order }}, ma nei nostri pagamenti non ne risulta nessuno. Mi dispiace.
  {%- else %}Nei nostri pagamenti finora non risulta alcun rimborso per {{ order }}.{% endif %}
