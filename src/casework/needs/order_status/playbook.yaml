need: order.status
describe: Learn where an order is, and when it will come
about: order
verb: check
looks_up: true
echoes: [order.missing]
