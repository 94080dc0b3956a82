need_order.return: Devolver um artigo
not_delivered: >-
  {% if unshipped %}O pedido {{ order }} não saiu do armazém, por isso não há nada a devolver. Pode pedir-me que o
  cancele.{% else %}Essa parte do pedido {{ order }} ainda não foi entregue. Escreva-me quando chegar.{% endif %}
  Quer que uma pessoa veja o caso?
already_returning: >-
  Já existe uma devolução aberta de {{ goods|series }} do pedido {{ order }} (referência {{ sent.id }}).
  {{ sent.instructions }} {{ sent.url }}
confirm_return: >-
  {% if final_sale|default([]) %}Não é possível devolver {{ final_sale|series }}, porque foi uma venda
  final.{% endif %} Abro uma devolução de {{ goods|series }} do pedido {{ order }}? Pagou {{ worth|money }} por isso.
  {% if as_credit|default(false) %}Quando a recebermos, ficaria com esse valor em crédito na loja.{% endif %}
return_opened: >-
  Abri a devolução de {{ goods|series }} (referência {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}As instruções de envio estão em
  {{ limits.returns_link }}{% else %}Pergunte-me por esta devolução quando precisar das instruções de
  envio.{% endif %}
