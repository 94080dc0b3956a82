need: discount.apply
describe: Have a forgotten code applied to an order
about: order
covers: [refund.request, order.price_adjustment, billing.explain_charge, site.problem]
placeholder: true
slots:
  order: {type: order, optional: true}
steps:
  - hand_off: no_guidance
    say: for_a_colleague
