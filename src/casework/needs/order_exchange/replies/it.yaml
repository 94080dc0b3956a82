need_order.exchange: Cambiare un articolo
confirm_exchange: Vuoi che cambi {{ goods|series }} dell'ordine {{ order }} con «{{ wanted }}»?
exchange_opened: >-
  Ho avviato il cambio di {{ goods|series }} con «{{ wanted }}» (riferimento {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Trovi le istruzioni per la restituzione su {{ limits.returns_link }}
  {%- else %}Chiedimi di questo reso quando ti servono le istruzioni per la restituzione.{% endif %}
