need: order.history
describe: See past orders, or learn whether an order went through
about: order
looks_up: true
covers: [site.problem]
