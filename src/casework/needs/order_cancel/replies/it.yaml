need_order.cancel: Annullare un ordine
confirm_cancel: >-
  L'ordine {{ order }} ({{ goods|series }}) si può ancora fermare. Vuoi che lo
  annulli{% if refund.amount %} e ti rimborsi {{ refund|money }} sul metodo di pagamento che hai usato{% endif %}?
order_cancelled: >-
  L'ordine {{ done[0].order_id }} è annullato.
  {% if done[1:] %}Ho rimborsato {{ done[1:]|map(attribute="amount")|map("money")|series }} sul metodo di pagamento che hai usato.
  {{ arrival|default("") }}{% endif %}
