need: billing.explain_charge
describe: Explain a charge
reads: [payments, invoices]
looks_up: true
covers: [subscription.status, billing.invoice_copy]
