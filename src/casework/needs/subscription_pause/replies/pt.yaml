need_subscription.pause: Pôr a minha assinatura em pausa
confirm_pause: >-
  Coloco a sua assinatura {{ subscription.plan.name }} em pausa durante {{ months }}
  {% if months == 1 %}mês{% else %}meses{% endif %}? As renovações parariam a partir de
  {{ subscription.period_ends_at|date }}, e nada seria cobrado antes de {{ until|date }}.
subscription_paused: >-
  {% if done[0] %}A sua assinatura está em pausa. Nada será cobrado antes de {{ until|date }}, e depois continua
  automaticamente.{% endif %}
pause_too_long: >-
  Lamento, uma pausa pode durar no máximo {{ limits.max_pause_months }}
  {% if limits.max_pause_months == 1 %}mês{% else %}meses{% endif %}, por isso não alterei nada.
subscription_unchanged: >-
  A sua assinatura {{ subscription.plan.name }} {% if subscription.cancels_at %}já termina em
  {{ subscription.cancels_at|date }}{% else %}já está em pausa{% if subscription.resumes_at %} até
  {{ subscription.resumes_at|date }}{% endif %}{% endif %}, por isso não alterei nada. Quer que uma pessoa veja o
  caso?
why_subscription_not_active: >-
  Essa assinatura está em teste, em pausa ou em atraso, por isso só uma pessoa o pode fazer.
why_period_too_long: >-
  Esse plano é faturado por um período mais longo do que a pausa.
