need: billing.invoice_copy
describe: Get an invoice or a receipt
reads: [payments, invoices]
looks_up: true
