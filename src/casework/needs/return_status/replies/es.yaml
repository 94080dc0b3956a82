need_return.status: Consultar una devolución
return_status: >-
  {% for sent in returns %}{{ sent.goods|series }} del pedido {{ order }} (referencia {{ sent.id }}):
  {% if sent.status == "received" %}lo hemos recibido.{% else %}aún no lo hemos recibido, así que la devolución sigue abierta.{% endif %}
  {% endfor %}
no_return: >-
  No encuentro ninguna devolución abierta del pedido {{ order }}.
return_refunded: >-
  Hemos recibido tu devolución de {{ goods|series }}.
  He reembolsado {{ done|map(attribute="amount")|map("money")|series }} de {{ order }} al medio con el que pagaste (referencia {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
