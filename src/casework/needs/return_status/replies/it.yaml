need_return.status: Controllare un reso
return_status: >-
  {% for sent in returns %}{{ sent.goods|series }} dell'ordine {{ order }} (riferimento {{ sent.id }}):
  {% if sent.status == "received" %}abbiamo ricevuto il reso.{% else %}non abbiamo ancora ricevuto il reso, che quindi resta aperto.{% endif %}
  {% endfor %}
no_return: >-
  Non trovo resi aperti per l'ordine {{ order }}.
return_refunded: >-
  Abbiamo ricevuto il tuo reso di {{ goods|series }}.
  Ho rimborsato {{ done|map(attribute="amount")|map("money")|series }} per {{ order }} sul metodo di pagamento che hai usato (riferimento {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
return_amiss: >-
  Il tuo reso di {{ goods|series }} dell'ordine {{ order }} non è stato registrato come previsto, quindi deve controllarlo un collega.
credit_or_refund: |
  Mi risulta che per questo reso vuoi un credito del negozio. Che cosa preferisci?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
choice_credit: Credito del negozio
choice_refund: Un rimborso sul mio metodo di pagamento
