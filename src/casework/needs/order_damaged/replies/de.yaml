need_order.damaged: Ein beschädigter oder falscher Artikel
damage_noted: >-
  Das Problem mit Bestellung {{ order }} ({{ goods|series }}) tut mir leid. Unser Team entscheidet über Ersatz oder
  Erstattung. Bitte bewahren Sie Artikel und Verpackung bis dahin auf.
claim_noted: >-
  Das Problem mit Bestellung {{ order }} ({{ goods|series }}) tut mir leid. Jemand aus unserem Team entscheidet, was
  wir tun können.
confirm_replacement: >-
  Das tut mir leid. Soll ich {{ goods|series }} aus Bestellung {{ order }} kostenlos noch einmal
  senden{% if address %}, an {{ address }}{% endif %}?{% if not lost %} Sie müssen nichts zurückschicken.{% endif %}
  Wenn Sie lieber eine Erstattung möchten, sagen Sie es einfach.
confirm_claim_refund: >-
  Das tut mir leid. {% if sold_out %}Ersatz ist nicht vorrätig. {% endif %}Soll ich {{ amount|money }} für
  {{ goods|series }} aus Bestellung {{ order }} erstatten?{% if not lost %} Sie müssen nichts
  zurückschicken.{% endif %}
confirm_credit: >-
  Das tut mir leid. Soll ich Ihnen {{ amount|money }} Guthaben für {{ goods|series }} aus Bestellung {{ order }}
  gutschreiben?
replacement_sent: >-
  Ich habe zu Bestellung {{ done[0].order_id }} kostenlos Ersatz{% if goods|default([]) %} für
  {{ goods|series }}{% endif %} bestellt (Referenz {{ done[0].reference }}).
