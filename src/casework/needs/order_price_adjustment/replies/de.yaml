need_order.price_adjustment: Ein Preis ist gesunken
price_adjusted: >-
  Der Preis von {{ goods|series }} ist seit Ihrer Bestellung gesunken.
  Ich habe {{ done|map(attribute="amount")|map("money")|series }} für {{ order }} auf Ihr Zahlungsmittel erstattet (Referenz {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
no_price_drop: >-
  {% for price in prices %}{{ price.name }} kostete in Bestellung {{ order }} {{ price.paid|money }} und kostet heute {{ price.today|money }}. {% endfor %}
  {% if fell %}Nach Rabatten, Erstattungen und Rücksendungen bleibt keine Differenz zu erstatten.
  {% else %}Der Preis ist nicht gesunken, daher gibt es keine Differenz zu erstatten.{% endif %}
  Soll sich ein Mensch das ansehen?
