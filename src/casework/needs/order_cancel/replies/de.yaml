need_order.cancel: Eine Bestellung stornieren
confirm_cancel: >-
  Bestellung {{ order }} ({{ goods|series }}) lässt sich noch stoppen. Soll ich sie stornieren{% if refund.amount %}
  und {{ refund|money }} auf Ihr Zahlungsmittel erstatten{% endif %}?
order_cancelled: >-
  Bestellung {{ done[0].order_id }} ist storniert. {% if done[1:] %}Ich habe
  {{ done[1:]|map(attribute="amount")|map("money")|series }} auf Ihr Zahlungsmittel erstattet.
  {{ arrival|default("") }}{% endif %}
