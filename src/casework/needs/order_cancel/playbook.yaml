need: order.cancel
describe: Cancel an order, or some of its items, before it ships
about: order
fits: unshipped
verb: cancel
urgency: high
expires_in_hours: 24
reads: [payments]
covers: [refund.*, order.status, order.change, order.history, order.late]
echoes: [refund.*, order.change]
