no_subscription: I can't find an active subscription on your account. Would you like a person to take a look?
subscription_status: >-
  {% for s in subscriptions %}Your {{ s.plan.name }} subscription
  {% if s.cancels_at %}ends on {{ s.cancels_at|date }}{% else %}renews on {{ s.period_ends_at|date }}{% endif %}. {% endfor %}
