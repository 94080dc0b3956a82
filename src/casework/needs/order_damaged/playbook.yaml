need: order.damaged
describe: Report an item that is damaged, faulty, wrong or missing from its box
about: order
fits: arrived
proof: false
echoes: [refund.request, order.exchange]
covers: [refund.request, order.return, order.exchange, order.missing, other.request]
