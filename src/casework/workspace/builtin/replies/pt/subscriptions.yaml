no_subscription: Não encontro nenhuma assinatura ativa na sua conta. Quer que uma pessoa veja o caso?
subscription_status: >-
  {% for s in subscriptions %}{% set plan = s.plan %}A sua assinatura {{ plan.name }} {% if s.cancels_at %}termina
  em {{ s.cancels_at|date }} e não será renovada.{% elif s.status == "paused" %}está em pausa.{% else %}renova em
  {{ s.period_ends_at|date }}. O plano custa {{ plan.price|money }} por
  {{ {"day": "dia", "week": "semana", "month": "mês", "year": "ano"}[plan.interval] }}.{% endif %}
  {% if s.status == "past_due" %}O último pagamento está em atraso.{% elif s.status == "trialing" %}Até lá está em
  período de teste.{% endif %} {% endfor %}
confirm_subscription_cancel: >-
  Cancelo a sua assinatura {{ goods[0] }}? Ficaria com ela até {{ ends|date }}, sem renovação.
subscription_cancelled: >-
  {% if done[0] %}A sua assinatura {{ goods[0] }} está cancelada. Fica com ela até {{ ends|date }}, sem
  renovação.{% endif %}
no_other_plan: >-
  Tem o plano {{ plan.name }}, e não encontro outro para o qual mudar. Quer que uma pessoa veja o caso?
which_plan: |
  Tem o plano {{ plan.name }}. Qual prefere?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
confirm_plan: >-
  Mudo o seu plano de {{ previous }} para {{ plan.name }}, a {{ plan.price|money }} por
  {{ {"day": "dia", "week": "semana", "month": "mês", "year": "ano"}[plan.interval] }}?
  {% if proration.amount %}Pelo resto deste período, a próxima fatura teria um
  {% if credit %}crédito{% else %}acréscimo{% endif %} proporcional de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}Seriam cobrados {{ due_now|money }} agora, com os impostos incluídos.{% endif %}
plan_changed: >-
  {% if done[0] %}Já tem o plano {{ plan.name }}.{% endif %} {% if proration.amount %}A próxima fatura terá um
  {% if credit %}crédito{% else %}acréscimo{% endif %} proporcional de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Foram faturados {{ due_now|money }} hoje.{% endif %}
