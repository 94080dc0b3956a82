need_order.cancel: Cancelar um pedido
confirm_cancel: >-
  O pedido {{ order }} ({{ goods|series }}) ainda pode ser travado. Quer que o cancele{% if refund.amount %} e
  reembolse {{ refund|money }} para o seu meio de pagamento{% endif %}?
order_cancelled: >-
  O pedido {{ done[0].order_id }} está cancelado. {% if done[1:] %}Reembolsei
  {{ done[1:]|map(attribute="amount")|map("money")|series }} para o seu meio de pagamento.
  {{ arrival|default("") }}{% endif %}
