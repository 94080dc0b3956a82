need_order.late: Compensatie voor een late bestelling
credit_issued: >-
  {% if late|default(false) %}Sorry voor de vertraging. {% endif %}Ik heb je {{ done[0].amount|money }}
  winkeltegoed gegeven voor bestelling {{ done[0].order_id }} (kenmerk {{ done[0].reference }}).
already_credited: >-
  Je hebt voor bestelling {{ order }} al {{ amount|money }} winkeltegoed gekregen, en dat geven we één keer per bestelling.
  Wil je dat een medewerker ernaar kijkt?
