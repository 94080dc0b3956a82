need: discount.apply
describe: Have a forgotten code applied to an order
about: order
reads: [orders, payments]
covers: [refund.request, order.price_adjustment, billing.explain_charge, site.problem]
