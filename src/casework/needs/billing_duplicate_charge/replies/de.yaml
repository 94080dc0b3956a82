need_billing.duplicate_charge: Es wurde doppelt abgebucht
split_payment: >-
  {{ order }} wurde in Teilen bezahlt: {{ payments|map(attribute="amount")|map("money")|series }}. Die Summe beträgt
  {{ total|money }}, es wurde also nichts zu viel abgebucht.
card_hold: >-
  {% if taken %}Für {{ order }} haben wir einmal {{ taken[0]|money }} abgebucht.{% else %}Für {{ order }} haben wir
  nichts abgebucht.{% endif %} Die {{ attempt|money }}, die Sie außerdem sehen, sind eine vorübergehende
  Reservierung, keine Abbuchung. Sie wird von selbst freigegeben, meist nach wenigen Tagen.
failed_attempt: >-
  {% if taken %}Für {{ order }} haben wir einmal {{ taken[0]|money }} abgebucht.{% else %}Für {{ order }} haben wir
  nichts abgebucht.{% endif %} Ein Zahlungsversuch über {{ attempt|money }} ist fehlgeschlagen und wurde nicht
  abgebucht. Er erscheint vielleicht noch einige Tage als vorgemerkt.
separate_charges: |
  Ich habe zwei getrennte Abbuchungen kurz nacheinander gefunden:
  {% for charge in charges %}- {{ charge.total|money }} am {{ charge.at|date }} für {% if charge.is_order %}Bestellung{% else %}Ihr Abo, Rechnung{% endif %} {{ charge.id }} ({{ charge.goods|series }})
  {% endfor %}Jede wurde einmal abgebucht. Soll sich das jemand aus unserem Team ansehen?
one_charge: >-
  {% if taken %}Unsere Daten zeigen eine Zahlung von {{ taken[0]|money }} für {{ order }}{% else %}Unsere Daten
  zeigen keine abgeschlossene Zahlung für {{ order }}{% endif %}. Da Sie zwei Abbuchungen sehen, muss unser Team
  ihnen nachgehen.
overcharged: >-
  Wir haben {{ collected|money }} für {{ order }} abgebucht, die Summe beträgt aber {{ total|money }}. Das tut mir
  leid. Unser Team muss die Zahlungen prüfen, um das zu korrigieren.
confirm_ordered_twice: >-
  Dieselbe Bestellung ({{ goods|series }}) wurde zweimal aufgegeben, als {{ orders|series }}, und jeweils mit
  {{ each|money }} berechnet. Soll ich {{ order }} stornieren und {{ refund|money }} erstatten? Die andere bliebe
  bestehen.
ordered_twice_shipped: >-
  Dieselbe Bestellung wurde zweimal aufgegeben, als {{ orders|series }}, und jeweils mit {{ each|money }} berechnet.
  Beide sind versandt, daher kann ich keine stornieren. Nach Erhalt können Sie mich um eine Rücksendung bitten. Soll
  sich das jemand aus unserem Team ansehen?
duplicate_refunded: >-
  {{ order }} wurde mehrfach abgebucht, das tut mir leid. {% if promised %}Die früher angekündigte Erstattung wurde
  nie ausgeführt.{% elif failed_before %}Eine frühere Erstattung hat Sie nicht erreicht.{% endif %} Ich habe die zu
  viel gezahlten {{ done|map(attribute="amount")|map("money")|series }} jetzt {% if card %}auf Ihre Karte mit der
  Endung {{ card }}{% else %}auf Ihr Zahlungsmittel{% endif %} erstattet (Referenz
  {{ done|map(attribute="reference")|series }}). {{ arrival|default("") }}
