need: return.status
describe: Learn how far a return has got
about: order
fits: returning
covers: [refund.*, order.return, order.status]
placeholder: true
slots:
  order: {type: order, prefer: returning, optional: true}
steps:
  - hand_off: no_guidance
    say: for_a_colleague
