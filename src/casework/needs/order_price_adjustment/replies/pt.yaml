need_order.price_adjustment: Um preço baixou
price_adjusted: >-
  O preço de {{ goods|series }} baixou desde a sua encomenda.
  Reembolsei {{ done|map(attribute="amount")|map("money")|series }} de {{ order }} para o seu meio de pagamento (referência {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
no_price_drop: >-
  {% for price in prices %}{{ price.name }} custou {{ price.paid|money }} na encomenda {{ order }}, e hoje custa {{ price.today|money }}. {% endfor %}
  {% if fell %}Com o que já foi descontado, reembolsado ou devolvido, não resta diferença a reembolsar.
  {% else %}O preço não baixou, pelo que não há diferença a reembolsar.{% endif %}
  Quer que uma pessoa verifique?
