need_refund.request: Eine Erstattung beantragen
refund_issued: >-
  Ich habe {{ done|map(attribute="amount")|map("money")|series }} für {{ order }} auf Ihr Zahlungsmittel erstattet
  (Referenz {{ done|map(attribute="reference")|series }}). {{ arrival|default("") }}
nothing_to_refund: >-
  Für {{ order }} wurde nichts abgebucht, es gibt also nichts zu erstatten. Soll sich das jemand aus unserem Team
  ansehen?
more_than_paid: >-
  So viel kann ich leider nicht erstatten: Bei {{ order }} sind nur noch {{ left|money }} erstattbar. Soll sich das
  jemand aus unserem Team ansehen?
