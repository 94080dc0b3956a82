need: order.late
describe: Be compensated for a late order
about: order
covers: [order.status, order.missing, refund.request]
