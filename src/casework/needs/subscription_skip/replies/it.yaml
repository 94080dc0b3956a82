need_subscription.skip: Saltare il prossimo rinnovo
confirm_skip: >-
  Vuoi che salti il rinnovo del tuo abbonamento {{ subscription.plan.name }} previsto in data
  {{ subscription.period_ends_at|date }}? Il successivo sarebbe in data {{ until|date }}.
renewal_skipped: >-
  Il rinnovo previsto in data {{ done[0].renewal|date }} è saltato, e non ti verrà addebitato. Poi il tuo
  abbonamento continua come prima.
