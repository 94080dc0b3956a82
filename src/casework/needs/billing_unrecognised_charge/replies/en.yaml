need_billing.unrecognised_charge: A charge that I don't recognise
matched_charge: >-
  The closest match on your account is {{ charge.id }} of {{ charge.at|date }} ({{ charge.goods|series }}), for
  {{ charge.total|money }}. A specialist will check whether it was really yours.
unknown_charge: A specialist needs to trace that charge. If you think that someone else has your card, tell your bank now.
