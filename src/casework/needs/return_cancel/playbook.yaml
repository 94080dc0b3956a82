need: return.cancel
describe: Call off a return or an exchange
about: order
fits: returning
withdraws: [order.return, order.exchange]
covers: [order.return, order.cancel]
echoes: [order.cancel]
