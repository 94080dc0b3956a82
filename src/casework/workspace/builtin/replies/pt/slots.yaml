choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  A qual se refere?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Se for um mais antigo, indique-me o número.{% endif %}
order_not_found: Não encontro esse pedido na sua conta. Pode confirmar o número?
no_orders: Não encontro nenhum pedido na sua conta. Quer que uma pessoa veja o caso?
what_address: >-
  {% if given|default("") %}«{{ given }}» não é um endereço completo.{% elif current %}O pedido {{ order }} vai para
  {{ current }}.{% endif %} Qual é o novo endereço completo{% if order %} para {{ order }}{% endif %}, com número,
  localidade e código postal?
which_items: |
  A que artigo de {{ order }} se refere?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
what_change: >-
  O que quer alterar no pedido {{ order }} ({{ goods|series }})? Posso mudar o tamanho, a cor ou a quantidade, ou
  retirar um artigo.
what_instead: |
  O que quer em vez de {{ goods|series }}?{% if not choices|default([]) %} Indique o tamanho, a cor ou o artigo.{% endif %}
  {% for choice in choices|default([]) %}- {{ choice }}
  {% endfor %}
too_old_to_see: >-
  Só consigo ver os pedidos dos últimos {{ days }} dias, e o seu pode ser mais antigo. Um colega consegue ver
  todos.
how_much: Que valor de {{ order }} quer de volta? O máximo é {{ left|money }}.
which_payment: |
  Não encontro um pagamento desse valor na sua conta. Trata-se de algum destes?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
no_subscription: Não encontro nenhuma assinatura ativa na sua conta. Quer que uma pessoa veja o caso?
no_other_plan: >-
  Tem o plano {{ plan.name }}, e não encontro outro para o qual mudar. Quer que uma pessoa veja o caso?
which_plan: |
  Tem o plano {{ plan.name }}. Qual prefere?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
how_many: Tem {{ most }} × {{ item }}. A quantas unidades se refere?
choice_everything: Tudo
what_period: Por quantos meses?
what_promotion: Qual era o código?
which_correction: Desculpe, não percebi o que deve ser diferente. O que devo alterar?
which_product: |
  A que produto se refere?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
