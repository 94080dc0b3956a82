need: order.exchange
describe: Swap delivered items for another size or colour
about: order
fits: arrived
verb: return
covers: [order.return, order.change, product.stock]
echoes: [order.change, product.stock]
