no_subscription: I can't find an active subscription on your account. Would you like a person to take a look?
subscription_status: >-
  {% for s in subscriptions %}Your {{ s.plan.name }} subscription
  {% if s.cancels_at %}is set to end on {{ s.cancels_at|date }}, and won't renew.
  {%- elif s.status == "paused" %}is paused.
  {%- else %}renews on {{ s.period_ends_at|date }}. The plan costs {{ s.plan.price|money }} a {{ s.plan.interval }}.{% endif %}
  {% if s.status == "past_due" %}Its last payment is overdue.{% elif s.status == "trialing" %}You are on a trial until then.{% endif %} {% endfor %}
confirm_subscription_cancel: >-
  Shall I cancel your {{ goods[0] }} subscription? You would keep it until {{ ends|date }}, and it would not renew.
subscription_cancelled: >-
  {% if done[0] %}Your {{ goods[0] }} subscription is cancelled. You keep it until {{ ends|date }}, and it won't renew.{% endif %}
no_other_plan: You are on {{ plan.name }}, and I can't find another plan to move you to. Would you like a person to take a look?
which_plan: |
  You are on {{ plan.name }}. Which plan would you like?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
confirm_plan: >-
  Shall I move you from {{ previous }} to {{ plan.name }}, at {{ plan.price|money }} a {{ plan.interval }}?
  {% if proration.amount %}For the rest of this period, your next invoice would have a prorated
  {% if credit %}credit{% else %}charge{% endif %} of {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}{{ due_now|money }} would be due now, including any tax.{% endif %}
plan_changed: >-
  {% if done[0] %}You are now on {{ plan.name }}.{% endif %}
  {% if proration.amount %}Your next invoice will have a prorated {% if credit %}credit{% else %}charge{% endif %} of {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}{{ due_now|money }} was billed today.{% endif %}
