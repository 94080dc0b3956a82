need: refund.request
describe: Get money back on an order or a payment
family: refund
reads: [payments]
covers: [billing.explain_charge, subscription.status]
echoes: [order.cancel, order.return]
