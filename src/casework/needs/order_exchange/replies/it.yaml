need_order.exchange: Cambiare un articolo
confirm_exchange: >-
  Vuoi che cambi {{ goods|series }} dell'ordine {{ order }} con «{{ wanted }}»?
  {% if dearer|default(false) %}Costa {{ difference|money }} in più, che pagheresti prima della spedizione.
  {%- elif difference|default(none) and difference.amount %}Costa {{ difference|money }} in meno, che ti rimborsiamo quando riceviamo il reso.{% endif %}
exchange_opened: >-
  Ho avviato il cambio di {{ goods|series }} con «{{ wanted }}» (riferimento {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Trovi le istruzioni per la restituzione su {{ limits.returns_link }}
  {%- else %}Chiedimi di questo reso quando ti servono le istruzioni per la restituzione.{% endif %}
  {% if dearer|default(false) %}Resta da pagare la differenza di {{ difference|money }}.
  {% if left_to_settle %}Un collega ti scriverà in merito.
  {%- elif payment_url is defined %}Puoi pagarla su {{ payment_url }}{% else %}Riceverai un link per pagarla.{% endif %}
  {%- elif difference|default(none) and difference.amount %}La differenza di {{ difference|money }} viene rimborsata quando riceviamo il reso.{% endif %}
