need_refund.request: Chiedere un rimborso
refund_issued: >-
  Ho rimborsato {{ done|map(attribute="amount")|map("money")|series }} per {{ order }} sul metodo di pagamento che hai usato
  (riferimento {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
nothing_to_refund: Per {{ order }} non è stato addebitato nulla, quindi non c'è niente da rimborsare. Vuoi che se ne occupi una persona?
more_than_paid: >-
  Mi dispiace, non posso rimborsare così tanto: per {{ order }} restano da rimborsare solo {{ left|money }}.
  Vuoi che una persona riesamini la richiesta?
