need_order.cancel: Cancelar un pedido
confirm_cancel: >-
  El pedido {{ order }} ({{ goods|series }}) aún puede detenerse. ¿Lo cancelo{% if refund.amount %} y te reembolso
  {{ refund|money }} a tu método de pago{% endif %}?
order_cancelled: >-
  El pedido {{ done[0].order_id }} está cancelado. {% if done[1:] %}Te he reembolsado
  {{ done[1:]|map(attribute="amount")|map("money")|series }} a tu método de pago.
  {{ arrival|default("") }}{% endif %}
