need_order.change: Modificare gli articoli di un ordine
confirm_items: |
  Vuoi che modifichi così l'ordine {{ order }}?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, cambiato in «{{ change.option }}»{% endif %}{% else %}Togliere {{ change.name }}{% endif %}
  {% endfor %}{% if difference.amount %}Il totale {% if dearer %}salirebbe{% else %}scenderebbe{% endif %} di {{ difference|money }}.{% endif %}{% if refunding|default(false) %} Ti rimborserei la differenza sul metodo di pagamento che hai usato.{% endif %}
items_changed: >-
  Ho modificato l'ordine {{ done[0].order_id }} come hai confermato. {% if refunding|default(false) %}Ho rimborsato la
  differenza di {{ difference|money }} sul metodo di pagamento che hai usato (riferimento
  {{ done[1:]|map(attribute="reference")|series }}). {{ arrival }}{% elif dearer and not left_to_settle %}Il totale
  è salito di {{ difference|money }}{% if payment_url|default("") %}, che puoi pagare qui:
  {{ payment_url }}{% else %}. Riceverai un link per pagare la differenza.{% endif %} {% elif difference.amount and dearer %}Il
  totale è salito di {{ difference|money }}, che non ho addebitato. Un collega ha in carico la pratica e ti scriverà
  per il pagamento.{% elif difference.amount %}Il totale è sceso di {{ difference|money }}. La differenza non è ancora
  stata rimborsata. Un collega ha in carico la pratica e ci penserà, quindi non devi chiederlo.{% endif %}
