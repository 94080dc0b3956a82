need_subscription.pause: Pausar mi suscripción
confirm_pause: >-
  ¿Pongo en pausa tu suscripción {{ subscription.plan.name }} durante {{ months }}
  {% if months == 1 %}mes{% else %}meses{% endif %}? No se renovaría a partir del
  {{ subscription.period_ends_at|date }} y no se te volvería a cobrar antes del {{ until|date }}.
subscription_paused: >-
  {% if done[0] %}Tu suscripción está en pausa. No se te volverá a cobrar antes del {{ until|date }}, y después
  continuará automáticamente.{% endif %}
pause_too_long: >-
  Lo siento, una pausa puede durar como máximo {{ limits.max_pause_months }}
  {% if limits.max_pause_months == 1 %}mes{% else %}meses{% endif %}, así que no he cambiado nada.
subscription_unchanged: >-
  Tu suscripción {{ subscription.plan.name }} {% if subscription.cancels_at %}ya termina el
  {{ subscription.cancels_at|date }}{% else %}ya está en pausa{% if subscription.resumes_at %} hasta el
  {{ subscription.resumes_at|date }}{% endif %}{% endif %}, así que no he cambiado nada. ¿Quieres que lo revise una
  persona?
why_subscription_not_active: >-
  Esa suscripción está en prueba, en pausa o con un pago vencido, así que solo puede hacerlo una persona.
why_period_too_long: >-
  Ese plan se factura por un periodo más largo que la pausa.
