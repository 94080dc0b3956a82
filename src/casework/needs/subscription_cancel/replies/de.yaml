need_subscription.cancel: Mein Abo kündigen
confirm_subscription_cancel: >-
  Soll ich Ihr Abo {{ goods[0] }} kündigen? Sie behielten es bis zum {{ ends|date }}, und es würde sich nicht
  verlängern.
subscription_cancelled: >-
  {% if done[0] %}Ihr Abo {{ goods[0] }} ist gekündigt. Sie behalten es bis zum {{ ends|date }}, und es verlängert
  sich nicht.{% endif %}
confirm_deliveries_cancel: >-
  Soll ich Ihr Abo {{ goods[0] }} kündigen? Es gäbe keine weiteren Bestellungen, auch nicht die am
  {{ subscription.period_ends_at|date }}.
deliveries_cancelled: >-
  {% if done[0] %}Ihr Abo {{ goods[0] }} ist gekündigt, und es folgen keine weiteren Bestellungen.{% endif %}
