need: order.change
describe: Change a size, colour or quantity, or remove an item, before the order ships
about: order
fits: unshipped
verb: change
urgency: high
expires_in_hours: 24
covers: [order.status, order.exchange, refund.request, product.stock]
echoes: [order.exchange, order.cancel, refund.*]
