need_refund.request: Geld terugvragen
refund_issued: >-
  Ik heb voor {{ order }} {{ done|map(attribute="amount")|map("money")|series }} terugbetaald via je oorspronkelijke betaalmethode
  (kenmerk {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
nothing_to_refund: Voor {{ order }} is niets afgeschreven, dus er valt niets terug te betalen. Wil je dat een medewerker ernaar kijkt?
more_than_paid: >-
  Sorry, zoveel kan ik niet terugbetalen: voor {{ order }} kan nog hooguit {{ left|money }} worden terugbetaald.
  Wil je dat een medewerker het beoordeelt?
