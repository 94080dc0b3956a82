need: order.return
describe: Send back delivered items for a refund
about: order
fits: arrived
verb: return
covers: [refund.*, order.change, order.cancel]
echoes: [refund.*, return.status, order.change]
