need_order.price_adjustment: Een prijs is gedaald
price_adjusted: >-
  De prijs van {{ goods|series }} is gedaald sinds je bestelde.
  Ik heb voor {{ order }} {{ done|map(attribute="amount")|map("money")|series }} terugbetaald via je oorspronkelijke betaalmethode (kenmerk {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
no_price_drop: >-
  {% for price in prices %}{{ price.name }} kostte {{ price.paid|money }} in bestelling {{ order }}, en kost vandaag {{ price.today|money }}. {% endfor %}
  {% if fell %}Na kortingen, terugbetalingen en retouren blijft er geen verschil over om terug te betalen.
  {% else %}De prijs is niet gedaald, dus er is geen verschil om terug te betalen.{% endif %}
  Wil je dat een medewerker ernaar kijkt?
