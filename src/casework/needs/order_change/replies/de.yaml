need_order.change: Artikel einer Bestellung ändern
confirm_items: |
  Soll ich Bestellung {{ order }} so ändern?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, geändert in „{{ change.option }}“{% endif %}{% else %}{{ change.name }} entfernen{% endif %}
  {% endfor %}{% if difference.amount %}Die Summe würde um {{ difference|money }} {% if dearer %}steigen{% else %}sinken{% endif %}.{% endif %}
items_changed: >-
  Ich habe Bestellung {{ done[0].order_id }} wie bestätigt geändert. {% if difference.amount and dearer %}Die Summe
  ist um {{ difference|money }} höher. Das habe ich nicht abgebucht. Unser Team hat den Fall und schreibt Ihnen wegen
  der Zahlung.{% elif difference.amount %}Die Summe ist um {{ difference|money }} niedriger. Das ist noch nicht
  erstattet. Unser Team hat den Fall und kümmert sich darum, ohne dass Sie nachfragen müssen.{% endif %}
