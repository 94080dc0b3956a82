need_discount.apply: Applicare un codice che ho dimenticato
code_applied: >-
  Ho applicato {{ code }}.
  Ho rimborsato {{ done|map(attribute="amount")|map("money")|series }} per {{ order }} sul metodo di pagamento che hai usato (riferimento {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
code_unknown: >-
  Non trovo il codice {{ code }}, quindi non l'ho applicato. Se si scrive in un altro modo, dimmelo.
  Vuoi che se ne occupi una persona?
code_refused: >-
  Non posso applicare {{ discount.code }} all'ordine {{ order }}:
  {% if why == "code_used" %}su quell'ordine è già stato usato un codice.
  {% elif why == "code_ended" %}il codice era scaduto in data {{ discount.ends_at|date }}, prima del tuo ordine.
  {% elif why == "code_not_started" %}il codice è diventato valido solo in data {{ discount.starts_at|date }}, dopo il tuo ordine.
  {% else %}il codice richiede almeno {{ discount.minimum|money }} di articoli, spedizione esclusa.{% endif %}
  Vuoi che se ne occupi una persona?
