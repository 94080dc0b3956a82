need_subscription.resume: Riattivare il mio abbonamento
confirm_resume: >-
  Vuoi che riattivi il tuo abbonamento {{ subscription.plan.name }}? Si rinnoverebbe in data
  {{ subscription.period_ends_at|date }}, a {{ subscription.plan.price|money }}.
subscription_resumed: >-
  {% if done[0] %}Il tuo abbonamento è di nuovo attivo, e si rinnoverà come al solito.{% endif %}
nothing_to_resume: >-
  Il tuo abbonamento {{ subscription.plan.name }} non è né sospeso né disdetto, e si rinnova in data
  {{ subscription.period_ends_at|date }}. Vuoi che se ne occupi una persona?
