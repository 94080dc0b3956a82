need: order.missing
describe: Report a parcel that is lost, or marked delivered and not there
about: order
proof: false
echoes: [order.status, refund.request]
covers: [order.status, refund.request]
