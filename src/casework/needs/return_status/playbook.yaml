need: return.status
describe: Learn how far a return has got
about: order
fits: returning
reads: [orders, payments]
covers: [refund.*, order.return, order.status]
