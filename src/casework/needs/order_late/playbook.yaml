need: order.late
describe: Be compensated for a late order
about: order
covers: [order.status, order.missing, refund.request]
placeholder: true
slots:
  order: {type: order, optional: true}
steps:
  - hand_off: no_guidance
    say: for_a_colleague
