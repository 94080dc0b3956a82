need_subscription.pause: Sospendere il mio abbonamento
confirm_pause: >-
  Vuoi che sospenda il tuo abbonamento {{ subscription.plan.name }} per {{ months }}
  {% if months == 1 %}mese{% else %}mesi{% endif %}? I rinnovi si fermerebbero dal giorno
  {{ subscription.period_ends_at|date }}, e non avresti altri addebiti prima del giorno {{ until|date }}.
subscription_paused: >-
  {% if done[0] %}Il tuo abbonamento è sospeso. Non avrai altri addebiti prima del giorno {{ until|date }}, poi
  riprenderà da solo.{% endif %}
pause_too_long: >-
  Mi dispiace, una sospensione può durare al massimo {{ limits.max_pause_months }}
  {% if limits.max_pause_months == 1 %}mese{% else %}mesi{% endif %}, quindi non ho cambiato nulla.
subscription_unchanged: >-
  Il tuo abbonamento {{ subscription.plan.name }} {% if subscription.cancels_at %}è già destinato a terminare in data
  {{ subscription.cancels_at|date }}{% else %}è già sospeso{% if subscription.resumes_at %} fino al giorno
  {{ subscription.resumes_at|date }}{% endif %}{% endif %}, quindi non ho cambiato nulla. Vuoi che se ne occupi una
  persona?
why_subscription_not_active: >-
  Quell'abbonamento è in prova, sospeso o con un pagamento scaduto, quindi può farlo solo una persona.
why_period_too_long: >-
  Quel piano viene fatturato per un periodo più lungo della sospensione.
