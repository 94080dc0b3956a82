need_order.exchange: Trocar um artigo
confirm_exchange: >-
  Troco {{ goods|series }} do pedido {{ order }} por «{{ wanted }}»?
  {% if dearer|default(false) %}Custa mais {{ difference|money }}, que pagaria antes do envio.
  {%- elif difference|default(none) and difference.amount %}Custa menos {{ difference|money }}, que são reembolsados quando recebermos a devolução.{% endif %}
exchange_opened: >-
  Abri a troca de {{ goods|series }} por «{{ wanted }}» (referência {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}As instruções de envio estão em
  {{ limits.returns_link }}{% else %}Pergunte-me por esta devolução quando precisar das instruções de
  envio.{% endif %}
  {% if dearer|default(false) %}Falta pagar a diferença de {{ difference|money }}.
  {% if left_to_settle %}Um colega vai escrever-lhe sobre isso.
  {%- elif payment_url is defined %}Pode pagá-la em {{ payment_url }}{% else %}Vai receber uma ligação para a pagar.{% endif %}
  {%- elif difference|default(none) and difference.amount %}A diferença de {{ difference|money }} é reembolsada quando recebermos a devolução.{% endif %}
