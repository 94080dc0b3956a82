need_order.change: Artikel einer Bestellung ändern
confirm_items: |
  Soll ich Bestellung {{ order }} so ändern?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, geändert in „{{ change.option }}“{% endif %}{% else %}{{ change.name }} entfernen{% endif %}
  {% endfor %}{% if difference.amount %}Die Summe würde um {{ difference|money }} {% if dearer %}steigen{% else %}sinken{% endif %}.{% endif %}{% if refunding|default(false) %} Das würde ich auf Ihr Zahlungsmittel erstatten.{% endif %}
items_changed: >-
  Ich habe Bestellung {{ done[0].order_id }} wie bestätigt geändert. {% if refunding|default(false) %}Die Differenz
  von {{ difference|money }} habe ich auf Ihr Zahlungsmittel erstattet (Referenz
  {{ done[1:]|map(attribute="reference")|series }}). {{ arrival }}{% elif dearer and not left_to_settle %}Die Summe
  steigt um {{ difference|money }}{% if payment_url|default("") %}. Das können Sie hier bezahlen:
  {{ payment_url }}{% else %}. Sie erhalten dafür einen Zahlungslink.{% endif %}
  {% elif difference.amount and dearer %}Die Summe ist um {{ difference|money }} höher. Das habe ich nicht abgebucht.
  Unser Team hat den Fall und schreibt Ihnen wegen der Zahlung.{% elif difference.amount %}Die Summe ist um
  {{ difference|money }} niedriger. Das ist noch nicht erstattet. Unser Team hat den Fall und kümmert sich darum,
  ohne dass Sie nachfragen müssen.{% endif %}
