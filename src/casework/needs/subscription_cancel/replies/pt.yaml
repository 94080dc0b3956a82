need_subscription.cancel: Cancelar a minha assinatura
confirm_subscription_cancel: >-
  Cancelo a sua assinatura {{ goods[0] }}? Ficaria com ela até {{ ends|date }}, sem renovação.
subscription_cancelled: >-
  {% if done[0] %}A sua assinatura {{ goods[0] }} está cancelada. Fica com ela até {{ ends|date }}, sem
  renovação.{% endif %}
confirm_deliveries_cancel: >-
  Cancelo a sua assinatura {{ goods[0] }}? Não haveria mais encomendas, a começar pela de
  {{ subscription.period_ends_at|date }}.
deliveries_cancelled: >-
  {% if done[0] %}A sua assinatura {{ goods[0] }} está cancelada, e não serão feitas mais encomendas.{% endif %}
