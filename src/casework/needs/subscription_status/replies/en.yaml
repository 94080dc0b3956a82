need_subscription.status: Check my subscription
subscription_status: >-
  {% for s in subscriptions %}Your {{ s.plan.name }} subscription
  {% if s.cancels_at %}is set to end on {{ s.cancels_at|date }}, and won't renew.
  {%- elif s.status == "paused" %}is paused{% if s.resumes_at %} until
  {{ s.resumes_at|date }}{% endif %}.
  {%- else %}renews on {{ s.period_ends_at|date }}. The plan costs {{ s.plan.price|money }}
  {{ "every" if s.plan.interval.split()[1:] else "a" }} {{ s.plan.interval }}.{% endif %}
  {% if s.status == "past_due" %}Its last payment is overdue.{% elif s.status == "trialing" %}You are on a trial until then.{% endif %} {% endfor %}
