need_subscription.cancel: Disdire il mio abbonamento
confirm_subscription_cancel: >-
  Vuoi che disdica il tuo abbonamento {{ goods[0] }}? Resterebbe attivo fino al giorno {{ ends|date }}, e non si rinnoverebbe.
subscription_cancelled: >-
  {% if done[0] %}Il tuo abbonamento {{ goods[0] }} è disdetto. Resta attivo fino al giorno {{ ends|date }}, e non si rinnoverà.{% endif %}
confirm_deliveries_cancel: >-
  Vuoi che disdica il tuo abbonamento {{ goods[0] }}? Non ci sarebbero altri ordini, a partire da quello previsto in data
  {{ subscription.period_ends_at|date }}.
deliveries_cancelled: >-
  {% if done[0] %}Il tuo abbonamento {{ goods[0] }} è disdetto, e non ci saranno altri ordini.{% endif %}
