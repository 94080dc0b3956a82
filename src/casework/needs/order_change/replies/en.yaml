need_order.change: Change the items in an order
confirm_items: |
  Shall I change order {{ order }} like this?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, changed to “{{ change.option }}”{% endif %}{% else %}Remove {{ change.name }}{% endif %}
  {% endfor %}{% if difference.amount %}The total would go {% if dearer %}up{% else %}down{% endif %} by {{ difference|money }}.{% endif %}{% if refunding|default(false) %} I would refund that to the way that you paid.{% endif %}
items_changed: >-
  I've changed order {{ done[0].order_id }} as you confirmed. {% if refunding|default(false) %}I've refunded the
  difference of {{ difference|money }} to the way that you paid (reference
  {{ done[1:]|map(attribute="reference")|series }}). {{ arrival }}{% elif dearer and not left_to_settle %}Its total
  is {{ difference|money }} higher{% if payment_url|default("") %}, which you can pay here:
  {{ payment_url }}{% else %}. You will get a link to pay that.{% endif %} {% elif difference.amount and dearer %}Its
  total is {{ difference|money }} higher, which I haven't charged. A colleague has the case and will write to you
  about paying it.{% elif difference.amount %}Its total is {{ difference|money }} lower. That hasn't been refunded
  yet. A colleague has the case and will settle it, so you don't need to ask.{% endif %}
