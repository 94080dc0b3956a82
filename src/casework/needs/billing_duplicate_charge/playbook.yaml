need: billing.duplicate_charge
describe: Put right a charge that was taken twice
family: refund
urgency: high
reads: [payments]
looks_up: true
covers: [refund.*, billing.explain_charge, billing.unrecognised_charge, subscription.status, order.history, site.problem]
echoes: [order.cancel]
