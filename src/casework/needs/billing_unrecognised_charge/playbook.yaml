need: billing.unrecognised_charge
describe: Report a charge that they did not make
urgency: high
reads: [payments]
covers: [refund.request, billing.explain_charge, order.cancel, subscription.cancel]
