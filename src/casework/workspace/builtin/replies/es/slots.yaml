choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  ¿A cuál te refieres?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Si es uno anterior, dime su número.{% endif %}
order_not_found: No encuentro ese pedido en tu cuenta. ¿Puedes comprobar el número?
no_orders: No encuentro ningún pedido en tu cuenta. ¿Quieres que lo revise una persona?
what_address: >-
  {% if given|default("") %}«{{ given }}» no es una dirección completa.{% elif current %}El pedido {{ order }} va a
  {{ current }}.{% endif %} ¿Cuál es la nueva dirección completa{% if order %} para {{ order }}{% endif %}, con
  número, localidad y código postal?
which_items: |
  ¿A qué artículo de {{ order }} te refieres?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
what_change: >-
  ¿Qué quieres cambiar en el pedido {{ order }} ({{ goods|series }})? Puedo cambiar la talla, el color o la cantidad,
  o quitar un artículo.
what_instead: |
  ¿Qué quieres en lugar de {{ goods|series }}?{% if not choices|default([]) %} Dime la talla, el color o el artículo.{% endif %}
  {% for choice in choices|default([]) %}- {{ choice }}
  {% endfor %}
too_old_to_see: >-
  Solo puedo ver los pedidos de los últimos {{ days }} días, y puede que el tuyo sea anterior. Un compañero
  puede verlos todos.
how_much: ¿Qué importe de {{ order }} quieres recuperar? El máximo es {{ left|money }}.
which_payment: |
  No encuentro un pago de ese importe en tu cuenta. ¿Se trata de alguno de estos?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
no_subscription: No encuentro ninguna suscripción activa en tu cuenta. ¿Quieres que lo revise una persona?
no_other_plan: >-
  Tienes el plan {{ plan.name }}, y no encuentro otro al que cambiarte. ¿Quieres que lo revise una persona?
which_plan: |
  Tienes el plan {{ plan.name }}. ¿Cuál prefieres?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
how_many: Tienes {{ most }} × {{ item }}. ¿A cuántas unidades te refieres?
choice_everything: Todo
what_period: ¿Durante cuántos meses?
what_promotion: ¿Qué código era?
which_correction: Perdona, no he entendido qué debería ser distinto. ¿Qué cambio?
which_product: |
  ¿A qué producto te refieres?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
