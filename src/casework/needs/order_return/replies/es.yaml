need_order.return: Devolver un artículo
not_delivered: >-
  {% if unshipped %}El pedido {{ order }} no ha salido del almacén, así que no hay nada que devolver. Puedes pedirme
  que lo cancele.{% else %}Esa parte del pedido {{ order }} aún no se ha entregado. Escríbeme cuando llegue y lo
  vemos.{% endif %} ¿Quieres que lo revise una persona?
already_returning: >-
  Ya hay una devolución abierta de {{ goods|series }} del pedido {{ order }} (referencia {{ sent.id }}).
  {{ sent.instructions }} {{ sent.url }}
confirm_return: >-
  {% if final_sale|default([]) %}No se puede devolver {{ final_sale|series }}, porque era venta final.{% endif %}
  ¿Abro una devolución de {{ goods|series }} del pedido {{ order }}? Pagaste {{ worth|money }} por ello.
  {% if as_credit|default(false) %}Cuando la recibamos, tendrías su importe como saldo en la tienda.{% endif %}
return_opened: >-
  He abierto la devolución de {{ goods|series }} (referencia {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Las instrucciones de envío están en
  {{ limits.returns_link }}{% else %}Pregúntame por esta devolución cuando necesites las instrucciones de
  envío.{% endif %}
