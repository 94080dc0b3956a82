need_order.return: Restituire un articolo
not_delivered: >-
  {% if unshipped %}L'ordine {{ order }} non ha ancora lasciato il magazzino, quindi non c'è nulla da restituire. Puoi però chiedermi di annullarlo.
  {%- else %}Quella parte dell'ordine {{ order }} non è ancora stata consegnata. Scrivimi quando arriva, e ripartiamo da lì.{% endif %}
  Vuoi che se ne occupi una persona?
already_returning: >-
  Per {{ goods|series }} dell'ordine {{ order }} c'è già un reso aperto (riferimento {{ sent.id }}).
  {{ sent.instructions }} {{ sent.url }}
confirm_return: >-
  {% if final_sale|default([]) %}Per {{ final_sale|series }} la vendita era definitiva, quindi il reso non è possibile.{% endif %}
  Vuoi che apra un reso per {{ goods|series }} dell'ordine {{ order }}? Avevi pagato {{ worth|money }}.
  {% if as_credit|default(false) %}Quando lo riceviamo, avresti l'importo come credito del negozio.{% endif %}
return_opened: >-
  Ho aperto il reso per {{ goods|series }} (riferimento {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Trovi le istruzioni per la restituzione su {{ limits.returns_link }}
  {%- else %}Chiedimi di questo reso quando ti servono le istruzioni per la restituzione.{% endif %}
