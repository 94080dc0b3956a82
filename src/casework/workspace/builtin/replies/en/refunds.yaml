duplicate_refunded: >-
  You're right: {{ order }} was charged more than once, and I'm sorry. I've refunded the extra
  {{ done|map(attribute="amount")|map("money")|series }}
  {% if payments[0].last4 %}to your card ending {{ payments[0].last4 }}{% else %}to the way that you paid{% endif %},
  and checked that our payment provider has it (reference {{ done|map(attribute="reference")|series }}).
  {% if limits.refund_business_days is defined %}It usually takes {{ limits.refund_business_days }} business days to reach you.{% endif %}
refund_issued: >-
  I've refunded {{ done|map(attribute="amount")|map("money")|series }} for {{ order }} to the way that you paid, and
  checked that our payment provider has it (reference {{ done|map(attribute="reference")|series }}).
  {% if limits.refund_business_days is defined %}It usually takes {{ limits.refund_business_days }} business days to reach you.{% endif %}
already_refunded: >-
  {% for refund in refunds %}A refund of {{ refund.amount|money }} for {{ order }} was issued on {{ refund.at|date }}. {% endfor %}
split_payment: >-
  {{ order }} was paid in parts: {{ payments|map(attribute="amount")|map("money")|series }}. Its total is
  {{ total|money }}, so nothing extra was taken.
nothing_to_refund: Nothing is left to refund on {{ order }}. Would you like a person to take a look?
