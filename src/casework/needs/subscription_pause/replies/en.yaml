need_subscription.pause: Pause my subscription
confirm_pause: >-
  Shall I pause your {{ subscription.plan.name }} subscription for {{ months }}
  {% if months == 1 %}month{% else %}months{% endif %}? Renewals would stop from
  {{ subscription.period_ends_at|date }}, and you would not be charged again before {{ until|date }}.
subscription_paused: >-
  {% if done[0] %}Your subscription is paused. You won't be charged again before {{ until|date }}, and then it
  carries on by itself.{% endif %}
pause_too_long: >-
  I'm sorry, a pause can last at most {{ limits.max_pause_months }}
  {% if limits.max_pause_months == 1 %}month{% else %}months{% endif %}, so I haven't changed anything.
subscription_unchanged: >-
  Your subscription to {{ subscription.plan.name }} {% if subscription.cancels_at %}is already set to end on
  {{ subscription.cancels_at|date }}{% else %}is already paused{% if subscription.resumes_at %} until
  {{ subscription.resumes_at|date }}{% endif %}{% endif %}, so I haven't changed anything. Would you like a person to
  take a look?
why_subscription_not_active: >-
  That subscription is on trial, paused or overdue, so only a person can do this.
why_period_too_long: >-
  That plan is billed for longer than the pause would last.
