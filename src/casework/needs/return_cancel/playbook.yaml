need: return.cancel
describe: Call off a return or an exchange
about: order
fits: returning
withdraws: [order.return, order.exchange]
covers: [order.return, order.cancel]
placeholder: true
slots:
  order: {type: order, prefer: returning, optional: true}
steps:
  - hand_off: no_guidance
    say: for_a_colleague
