need_subscription.resume: Resume my subscription
confirm_resume: >-
  Shall I resume your {{ subscription.plan.name }} subscription? It would renew on
  {{ subscription.period_ends_at|date }}, at {{ subscription.plan.price|money }}.
subscription_resumed: >-
  {% if done[0] %}Your subscription is running again, and will renew as usual.{% endif %}
nothing_to_resume: >-
  Your {{ subscription.plan.name }} subscription is neither paused nor cancelled, and it renews on
  {{ subscription.period_ends_at|date }}. Would you like a person to take a look?
