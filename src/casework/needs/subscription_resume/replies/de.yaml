need_subscription.resume: Mein Abo fortsetzen
confirm_resume: >-
  Soll ich Ihr Abo {{ subscription.plan.name }} fortsetzen? Es würde sich am {{ subscription.period_ends_at|date }}
  für {{ subscription.plan.price|money }} verlängern.
subscription_resumed: >-
  {% if done[0] %}Ihr Abo läuft wieder und verlängert sich wie gewohnt.{% endif %}
nothing_to_resume: >-
  Ihr Abo {{ subscription.plan.name }} ist weder pausiert noch gekündigt und verlängert sich am
  {{ subscription.period_ends_at|date }}. Soll sich das jemand aus dem Team ansehen?
