need_order.change: Alterar os artigos de um pedido
confirm_items: |
  Altero o pedido {{ order }} assim?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, alterado para «{{ change.option }}»{% endif %}{% else %}Retirar {{ change.name }}{% endif %}
  {% endfor %}{% if difference.amount %}O total {% if dearer %}subiria{% else %}desceria{% endif %} {{ difference|money }}.{% endif %}{% if refunding|default(false) %} Eu reembolsaria esse valor na forma de pagamento usada.{% endif %}
items_changed: >-
  Alterei o pedido {{ done[0].order_id }} como confirmou. {% if refunding|default(false) %}Reembolsei a diferença de
  {{ difference|money }} na forma de pagamento usada (referência {{ done[1:]|map(attribute="reference")|series }}).
  {{ arrival }}{% elif dearer and not left_to_settle %}O total sobe
  {{ difference|money }}{% if payment_url|default("") %}, que pode pagar aqui: {{ payment_url }}{% else %}. Vai
  receber um link para pagar.{% endif %} {% elif difference.amount and dearer %}O total sobe {{ difference|money }},
  que não lhe cobrei. Um colega tem o caso e vai escrever-lhe sobre o pagamento.{% elif difference.amount %}O total
  desce {{ difference|money }}. Ainda não foi reembolsado. Um colega tem o caso e vai tratar disso, sem que tenha de
  pedir.{% endif %}
