need_order.price_adjustment: Un prezzo è sceso
price_adjusted: >-
  Il prezzo di {{ goods|series }} è sceso dopo il tuo ordine.
  Ho rimborsato {{ done|map(attribute="amount")|map("money")|series }} per {{ order }} sul metodo di pagamento che hai usato (riferimento {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
no_price_drop: >-
  {% for price in prices %}{{ price.name }} costava {{ price.paid|money }} nell'ordine {{ order }}, e oggi costa {{ price.today|money }}. {% endfor %}
  {% if fell %}Tenuto conto di sconti, rimborsi e resi, non resta alcuna differenza da rimborsare.
  {% else %}Il prezzo non è sceso, quindi non c'è alcuna differenza da rimborsare.{% endif %}
  Vuoi che se ne occupi una persona?
