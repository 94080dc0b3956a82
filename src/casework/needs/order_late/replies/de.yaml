need_order.late: Entschädigung für eine verspätete Bestellung
credit_issued: >-
  {% if late|default(false) %}Die Verspätung tut mir leid. {% endif %}Ich habe Ihnen {{ done[0].amount|money }}
  Guthaben für Bestellung {{ done[0].order_id }} gutgeschrieben (Referenz {{ done[0].reference }}).
already_credited: >-
  Für Bestellung {{ order }} haben Sie bereits {{ amount|money }} Guthaben erhalten, und das gibt es einmal je
  Bestellung. Soll sich jemand aus dem Team das ansehen?
