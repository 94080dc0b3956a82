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
return_amiss: >-
  Tu devolución de {{ goods|series }} del pedido {{ order }} no se ha registrado como esperábamos, así que tiene que revisarla un compañero.
credit_or_refund: |
  Tengo anotado que quieres saldo en la tienda por esta devolución. ¿Qué prefieres?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
choice_credit: Saldo en la tienda
choice_refund: Un reembolso a mi medio de pago
