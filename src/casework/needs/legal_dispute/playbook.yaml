need: legal.dispute
describe: Raise a chargeback or a legal matter
urgency: high
reads: [payments]
covers: [refund.*, billing.*, order.*]
slots:
  owner: {type: customer, optional: true}
  bill: {type: bill, prefer: [it.disputed, it.excess], optional: true}
steps:
  - hand_off: regulated_action
    say: specialist_dispute
    note: The customer speaks of a chargeback or of legal action. Decide how to answer, before any refund.
