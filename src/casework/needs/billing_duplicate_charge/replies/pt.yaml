need_billing.duplicate_charge: Fui cobrado duas vezes
split_payment: >-
  {{ order }} foi pago em partes: {{ payments|map(attribute="amount")|map("money")|series }}. O total é
  {{ total|money }}, por isso nada foi cobrado a mais.
card_hold: >-
  {% if taken %}Cobrámos um único pagamento de {{ taken[0]|money }} por {{ order }}.{% else %}Não cobrámos nada por
  {{ order }}.{% endif %} O valor de {{ attempt|money }} que também vê é uma retenção temporária, não uma cobrança. É libertada automaticamente, normalmente em poucos dias.
failed_attempt: >-
  {% if taken %}Cobrámos um único pagamento de {{ taken[0]|money }} por {{ order }}.{% else %}Não cobrámos nada por
  {{ order }}.{% endif %} Uma tentativa de pagamento de {{ attempt|money }} falhou e nada foi cobrado. Pode aparecer como pendente por alguns dias.
separate_charges: |
  Encontrei duas cobranças distintas muito próximas:
  {% for charge in charges %}- {{ charge.total|money }} em {{ charge.at|date }} {% if charge.is_order %}pelo pedido{% else %}pela sua assinatura, fatura{% endif %} {{ charge.id }} ({{ charge.goods|series }})
  {% endfor %}Cada uma foi cobrada uma só vez. Quer que uma pessoa veja o caso?
one_charge: >-
  {% if taken %}Os nossos registos mostram um só pagamento de {{ taken[0]|money }} por {{ order }}{% else %}Os
  nossos registos não mostram nenhum pagamento concluído por {{ order }}{% endif %}. Como vê duas cobranças, um
  colega tem de as rastrear.
overcharged: >-
  Cobrámos {{ collected|money }} por {{ order }}, e o total é {{ total|money }}. Peço desculpa. Um colega tem de
  verificar os pagamentos para corrigir isso.
confirm_ordered_twice: >-
  O mesmo pedido ({{ goods|series }}) foi feito duas vezes, como {{ orders|series }}, e cada um custou
  {{ each|money }}. Cancelo {{ order }} e reembolso {{ refund|money }}? Ficaria com o outro.
ordered_twice_shipped: >-
  O mesmo pedido foi feito duas vezes, como {{ orders|series }}, e cada um custou {{ each|money }}. Ambos já foram
  enviados, por isso não posso cancelar nenhum, mas pode pedir-me uma devolução quando o receber. Quer que uma
  pessoa veja o caso?
duplicate_refunded: >-
  {{ order }} foi cobrado mais de uma vez, e peço desculpa. {% if promised %}O reembolso que lhe foi anunciado nunca
  chegou a ser feito.{% elif failed_before %}Um reembolso anterior não lhe chegou.{% endif %} Já reembolsei o valor
  a mais, {{ done|map(attribute="amount")|map("money")|series }}, {% if card %}para o seu cartão terminado em
  {{ card }}{% else %}para o seu meio de pagamento{% endif %} (referência
  {{ done|map(attribute="reference")|series }}). {{ arrival|default("") }}
