need_order.change: Alterar os artigos de um pedido
confirm_items: |
  Altero o pedido {{ order }} assim?
  {% for change in changes %}- {% if change.quantity %}{{ change.quantity }} × {{ change.name }}{% if change.option %}, alterado para «{{ change.option }}»{% endif %}{% else %}Retirar {{ change.name }}{% endif %}
  {% endfor %}{% if difference.amount %}O total {% if dearer %}subiria{% else %}desceria{% endif %} {{ difference|money }}.{% endif %}
items_changed: >-
  Alterei o pedido {{ done[0].order_id }} como confirmou. {% if difference.amount and dearer %}O total sobe
  {{ difference|money }}, que não lhe cobrei. Um colega tem o caso e vai escrever-lhe sobre o
  pagamento.{% elif difference.amount %}O total desce {{ difference|money }}. Ainda não foi reembolsado. Um colega tem
  o caso e vai tratar disso, sem que tenha de pedir.{% endif %}
