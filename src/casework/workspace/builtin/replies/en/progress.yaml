# What the customer hears about a plan, whatever it is for.
handoff: A person on our team has this as {{ case }}, and will reply by {{ respond_by|moment }}.
with_team: >-
  {{ case }} is with a person on our team, and I've added your message to it. You'll hear from us here.
in_progress: I'm still working on {{ case }}, and I'll write here as soon as I have the outcome.
approval_needed: >-
  {% set refunds = calls|selectattr("tool", "eq", "refund_payment")|list %}
  {%- if refunds %}I've prepared a refund of {{ refunds|map(attribute="amount")|map("money")|series }} for
  {{ refunds[0].bill_id }}. A colleague has to approve it first, so no money has moved yet.
  {%- else %}I've prepared that change. A colleague has to approve it first, so nothing has changed yet.{% endif %}
rejected: >-
  A colleague has reviewed this and did not approve it. They will write to you here by {{ respond_by|moment }}.
denied: >-
  I'm sorry, I can't do that. {% if why %}{{ why }}{% elif policy %}{{ policy.text }}{% endif %}
  {% if policy %}(Policy {{ policy.document }}, version {{ policy.version }}, section {{ policy.section }}.){% endif %}
  Would you like a person to review it?
outage: >-
  I can't reach one of our systems just now, so I can't check this yet. I've saved your request as {{ case }} and
  will keep trying. If it isn't back within 20 minutes, a person takes over.
checking: >-
  I've sent the request, but I have no confirmation yet. I'm checking what happened, and will write as soon as I
  know. You don't need to ask again.
paused: Another change to this is still in progress. I'll carry on with your request when that is settled.
stopped: I couldn't complete your request. {{ why }}
partly_done: >-
  {% for call in done %}{% if call.tool == "cancel_order" %}Order {{ call.order_id }} is cancelled.
  {% elif call.tool == "refund_payment" %}A refund of {{ call.amount|money }} has been issued.
  {% else %}The first part of your request is done. {% endif %}{% endfor %}
settled: >-
  {% set call = done[0] %}{% if call.tool == "refund_payment" %}An update on {{ call.bill_id }}: our payment provider
  has completed your refund of {{ call.amount|money }} ({{ call.reference }}). It may take a little longer to show.
  {%- else %}An update on {{ case }}: the change is now complete.{% endif %}
failed_later: >-
  {% if call.tool == "refund_payment" %}I'm sorry: your refund of {{ call.amount|money }} ({{ call.reference }}) for {{ call.bill_id }} failed
  on its way to you. You are still owed this money.
  {%- else %}I'm sorry: the change that you asked for in {{ case }} did not go through after all.{% endif %}
