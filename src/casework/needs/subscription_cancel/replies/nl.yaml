need_subscription.cancel: Mijn abonnement opzeggen
confirm_subscription_cancel: >-
  Zal ik je abonnement {{ goods[0] }} opzeggen? Je houdt het dan tot {{ ends|date }}, en het wordt niet verlengd.
subscription_cancelled: >-
  {% if done[0] %}Je abonnement {{ goods[0] }} is opgezegd. Je houdt het tot {{ ends|date }}, en het wordt niet verlengd.{% endif %}
confirm_deliveries_cancel: >-
  Zal ik je abonnement {{ goods[0] }} opzeggen? Er komen dan geen bestellingen meer, te beginnen met die van
  {{ subscription.period_ends_at|date }}.
deliveries_cancelled: >-
  {% if done[0] %}Je abonnement {{ goods[0] }} is opgezegd, en er worden geen bestellingen meer geplaatst.{% endif %}
