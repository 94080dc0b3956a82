need_order.exchange: Cambiar un artículo recibido
confirm_exchange: ¿Cambio {{ goods|series }} del pedido {{ order }} por «{{ wanted }}»?
exchange_opened: >-
  He abierto el cambio de {{ goods|series }} por «{{ wanted }}» (referencia {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Las instrucciones de envío están en
  {{ limits.returns_link }}{% else %}Pregúntame por esta devolución cuando necesites las instrucciones de
  envío.{% endif %}
