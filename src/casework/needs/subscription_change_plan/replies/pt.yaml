need_subscription.change_plan: Mudar de plano
why_payment_declined: O pagamento não foi concluído, por isso o seu plano não mudou.
confirm_plan: >-
  Mudo o seu plano de {{ previous }} para {{ plan.name }}, a {{ plan.price|money }} {% if " " in plan.interval %}a cada
  {{ plan.interval.split()[0] }} {{ {"days": "dias", "weeks": "semanas", "months": "meses", "years": "anos"}[plan.interval.split()[1]] }}{% else %}por
  {{ {"day": "dia", "week": "semana", "month": "mês", "year": "ano"}[plan.interval] }}{% endif %}?
  {% if proration.amount %}Pelo resto deste período, a próxima fatura teria um
  {% if credit %}crédito{% else %}acréscimo{% endif %} proporcional de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}Seriam cobrados {{ due_now|money }} agora, com os impostos incluídos.{% endif %}
plan_changed: >-
  {% if done[0] %}Já tem o plano {{ plan.name }}.{% endif %} {% if proration.amount %}A próxima fatura terá um
  {% if credit %}crédito{% else %}acréscimo{% endif %} proporcional de {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Foram faturados {{ due_now|money }} hoje.{% endif %}
