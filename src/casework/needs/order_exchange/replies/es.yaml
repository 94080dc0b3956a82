need_order.exchange: Cambiar un artículo recibido
confirm_exchange: >-
  ¿Cambio {{ goods|series }} del pedido {{ order }} por «{{ wanted }}»?
  {% if dearer|default(false) %}Cuesta {{ difference|money }} más, que pagarías antes del envío.
  {%- elif difference|default(none) and difference.amount %}Cuesta {{ difference|money }} menos, que se te reembolsan cuando recibamos la devolución.{% endif %}
exchange_opened: >-
  He abierto el cambio de {{ goods|series }} por «{{ wanted }}» (referencia {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Las instrucciones de envío están en
  {{ limits.returns_link }}{% else %}Pregúntame por esta devolución cuando necesites las instrucciones de
  envío.{% endif %}
  {% if dearer|default(false) %}Queda por pagar la diferencia de {{ difference|money }}.
  {% if left_to_settle %}Un compañero te escribirá al respecto.
  {%- elif payment_url is defined %}Puedes pagarla en {{ payment_url }}{% else %}Recibirás un enlace para pagarla.{% endif %}
  {%- elif difference|default(none) and difference.amount %}La diferencia de {{ difference|money }} se reembolsa cuando recibamos la devolución.{% endif %}
