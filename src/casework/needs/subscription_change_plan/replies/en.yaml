need_subscription.change_plan: Change my plan
why_payment_declined: The payment did not go through, so your plan is unchanged.
confirm_plan: >-
  Shall I move you from {{ previous }} to {{ plan.name }}, at {{ plan.price|money }}
  {{ "every" if plan.interval.split()[1:] else "a" }} {{ plan.interval }}?
  {% if proration.amount %}For the rest of this period, your next invoice would have a prorated
  {% if credit %}credit{% else %}charge{% endif %} of {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount %}{{ due_now|money }} would be due now, including any tax.{% endif %}
plan_changed: >-
  {% if done[0] %}You are now on {{ plan.name }}.{% endif %}
  {% if proration.amount %}Your next invoice will have a prorated {% if credit %}credit{% else %}charge{% endif %} of {{ proration|money }}.{% endif %}
  {% if due_now is defined and due_now.amount and done[0] %}{{ due_now|money }} was billed today.{% endif %}
