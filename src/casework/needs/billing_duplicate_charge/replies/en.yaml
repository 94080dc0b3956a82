need_billing.duplicate_charge: I was charged twice
split_payment: >-
  {{ order }} was paid in parts: {{ payments|map(attribute="amount")|map("money")|series }}. Its total is
  {{ total|money }}, so nothing extra was taken.
card_hold: >-
  {% if taken %}We took one payment of {{ taken[0]|money }} for {{ order }}.{% else %}We haven't taken any money for {{ order }}.{% endif %}
  The {{ attempt|money }} that you also see is a temporary hold, not a charge. It is released by
  itself, usually within a few days.
failed_attempt: >-
  {% if taken %}We took one payment of {{ taken[0]|money }} for {{ order }}.{% else %}We haven't taken any money for {{ order }}.{% endif %}
  An attempt to pay {{ attempt|money }} failed, and took nothing. It may show as pending for a few days.
separate_charges: |
  I found two separate charges close together:
  {% for charge in charges %}- {{ charge.total|money }} on {{ charge.at|date }} for {% if charge.is_order %}order{% else %}your subscription, invoice{% endif %} {{ charge.id }} ({{ charge.goods|series }})
  {% endfor %}Each was taken once. Would you like a person to take another look?
one_charge: >-
  {% if taken %}Our records show one payment of {{ taken[0]|money }} for {{ order }}{% else %}Our records show no completed payment for {{ order }}{% endif %}.
  Since you see two charges, a colleague needs to trace them.
overcharged: >-
  We have taken {{ collected|money }} for {{ order }}, and its total is {{ total|money }}. I'm sorry. A colleague needs
  to check the payments to put that right.
confirm_ordered_twice: >-
  The same order ({{ goods|series }}) was placed twice, as {{ orders|series }}, and each was charged {{ each|money }}.
  Shall I cancel {{ order }} and refund {{ refund|money }}? You would keep the other one.
ordered_twice_shipped: >-
  The same order was placed twice, as {{ orders|series }}, and each was charged {{ each|money }}. Both have shipped,
  so I can't cancel one, but you can ask me for a return once it is with you. Would you like a person to take a look?
duplicate_refunded: >-
  {{ order }} was charged more than once, and I'm sorry.
  {% if promised %}The refund that you were told about earlier was never made.{% elif failed_before %}An earlier refund did not reach you.{% endif %}
  I've now refunded the extra {{ done|map(attribute="amount")|map("money")|series }}
  {% if card %}to your card ending {{ card }}{% else %}to the way that you paid{% endif %}
  (reference {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
