need_order.exchange: Trocar um artigo
confirm_exchange: Troco {{ goods|series }} do pedido {{ order }} por «{{ wanted }}»?
exchange_opened: >-
  Abri a troca de {{ goods|series }} por «{{ wanted }}» (referência {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}As instruções de envio estão em
  {{ limits.returns_link }}{% else %}Pergunte-me por esta devolução quando precisar das instruções de
  envio.{% endif %}
