need_subscription.cancel: Cancelar mi suscripción
confirm_subscription_cancel: >-
  ¿Cancelo tu suscripción {{ goods[0] }}? La conservarías hasta el {{ ends|date }} y no se renovaría.
subscription_cancelled: >-
  {% if done[0] %}Tu suscripción {{ goods[0] }} está cancelada. La conservas hasta el {{ ends|date }} y no se
  renovará.{% endif %}
