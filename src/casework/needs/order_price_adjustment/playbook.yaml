need: order.price_adjustment
describe: Get the difference back after a price drop
about: order
covers: [refund.request, billing.explain_charge, product.question]
placeholder: true
slots:
  order: {type: order, optional: true}
steps:
  - hand_off: no_guidance
    say: for_a_colleague
