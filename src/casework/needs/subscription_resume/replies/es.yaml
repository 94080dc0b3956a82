need_subscription.resume: Reanudar mi suscripción
confirm_resume: >-
  ¿Reanudo tu suscripción {{ subscription.plan.name }}? Se renovaría el {{ subscription.period_ends_at|date }}, por
  {{ subscription.plan.price|money }}.
subscription_resumed: >-
  {% if done[0] %}Tu suscripción vuelve a estar activa y se renovará como siempre.{% endif %}
nothing_to_resume: >-
  Tu suscripción {{ subscription.plan.name }} no está en pausa ni cancelada, y se renueva el
  {{ subscription.period_ends_at|date }}. ¿Quieres que lo revise una persona?
