need: refund.status
describe: Learn where a refund is
family: refund
reads: [payments]
looks_up: true
covers: [refund.request, order.return, order.cancel, order.status, order.missing]
