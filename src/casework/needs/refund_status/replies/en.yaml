need_refund.status: Check on a refund
refund_status: >-
  {% for refund in refunds %}A refund of {{ refund.amount|money }} for {{ order }} was issued on {{ refund.at|date }}, and
  {% if refund.status == "pending" %}is still on its way to you{% else %}our payment provider shows it as complete{% endif %}. {% endfor %}
  {{ arrival|default("") }}
  Would you like a person to look into it further?
refund_failed: >-
  I'm sorry: the refund of {{ refund.amount|money }} for {{ order }}, sent on {{ refund.at|date }}, failed on its way
  to you. You are still owed this money.
no_refund: >-
  {% if promised %}I can see that you were told about a refund for {{ order }}, but our payment records show none. I'm sorry.
  {%- else %}Our payment records show no refund for {{ order }} so far.{% endif %}
