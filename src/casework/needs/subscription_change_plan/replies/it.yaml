need_subscription.change_plan: Cambiare il mio piano
why_payment_declined: Il pagamento non è andato a buon fine, quindi il tuo piano non è cambiato.
confirm_plan: >-
  Vuoi passare da {{ previous }} a {{ plan.name }}, a {{ plan.price|money }} {% if " " in plan.interval %}ogni
  {{ plan.interval.split()[0] }} {{ {"days": "giorni", "weeks": "settimane", "months": "mesi", "years": "anni"}[plan.interval.split()[1]] }}{% else %}
  {{ {"day": "al giorno", "week": "a settimana", "month": "al mese", "year": "all'anno"}[plan.interval] }}{% endif %}?
  {% if proration.amount %}Per il resto di questo periodo, la prossima fattura avrebbe un
  {% if credit %}accredito{% else %}addebito{% endif %} proporzionale di {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}Ci sarebbero da pagare subito {{ due_now|money }}, imposte incluse.{% endif %}
plan_changed: >-
  {% if done[0] %}Ora il tuo piano è {{ plan.name }}.{% endif %}
  {% if proration.amount %}La prossima fattura avrà un {% if credit %}accredito{% else %}addebito{% endif %} proporzionale di {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}Oggi sono stati fatturati {{ due_now|money }}.{% endif %}
