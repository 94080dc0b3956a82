need_subscription.cancel: Mein Abo kündigen
confirm_subscription_cancel: >-
  Soll ich Ihr Abo {{ goods[0] }} kündigen? Sie behielten es bis zum {{ ends|date }}, und es würde sich nicht
  verlängern.
subscription_cancelled: >-
  {% if done[0] %}Ihr Abo {{ goods[0] }} ist gekündigt. Sie behalten es bis zum {{ ends|date }}, und es verlängert
  sich nicht.{% endif %}
