need_subscription.cancel: Cancel my subscription
confirm_subscription_cancel: >-
  Shall I cancel your {{ goods[0] }} subscription? You would keep it until {{ ends|date }}, and it would not renew.
subscription_cancelled: >-
  {% if done[0] %}Your {{ goods[0] }} subscription is cancelled. You keep it until {{ ends|date }}, and it won't renew.{% endif %}
confirm_deliveries_cancel: >-
  Shall I cancel your {{ goods[0] }} subscription? There would be no further orders, starting with the one on
  {{ subscription.period_ends_at|date }}.
deliveries_cancelled: >-
  {% if done[0] %}Your {{ goods[0] }} subscription is cancelled, and no further orders will be placed.{% endif %}
