need_subscription.cancel: Cancelar mi suscripción
confirm_subscription_cancel: >-
  ¿Cancelo tu suscripción {{ goods[0] }}? La conservarías hasta el {{ ends|date }} y no se renovaría.
subscription_cancelled: >-
  {% if done[0] %}Tu suscripción {{ goods[0] }} está cancelada. La conservas hasta el {{ ends|date }} y no se
  renovará.{% endif %}
confirm_deliveries_cancel: >-
  ¿Cancelo tu suscripción {{ goods[0] }}? No habría más pedidos, empezando por el del
  {{ subscription.period_ends_at|date }}.
deliveries_cancelled: >-
  {% if done[0] %}Tu suscripción {{ goods[0] }} está cancelada y no se harán más pedidos.{% endif %}
