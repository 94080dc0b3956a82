need_subscription.resume: Retomar a minha assinatura
confirm_resume: >-
  Retomo a sua assinatura {{ subscription.plan.name }}? Seria renovada em {{ subscription.period_ends_at|date }}, por
  {{ subscription.plan.price|money }}.
subscription_resumed: >-
  {% if done[0] %}A sua assinatura está de novo ativa e será renovada como habitualmente.{% endif %}
nothing_to_resume: >-
  A sua assinatura {{ subscription.plan.name }} não está em pausa nem cancelada, e renova em
  {{ subscription.period_ends_at|date }}. Quer que uma pessoa veja o caso?
