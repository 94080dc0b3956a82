need_refund.request: Ask for a refund
refund_issued: >-
  I've refunded {{ done|map(attribute="amount")|map("money")|series }} for {{ order }} to the way that you paid
  (reference {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
nothing_to_refund: No money has been taken for {{ order }}, so there is nothing to refund. Would you like a person to take a look?
more_than_paid: >-
  I'm sorry, I can't refund that much: it is more than the {{ left|money }} that is left to refund on {{ order }}.
  Would you like a person to review it?
