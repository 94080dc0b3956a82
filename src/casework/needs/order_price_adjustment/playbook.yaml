need: order.price_adjustment
describe: Get the difference back after a price drop
about: order
reads: [orders, payments]
covers: [refund.request, billing.explain_charge, product.question]
echoes: [refund.request]
