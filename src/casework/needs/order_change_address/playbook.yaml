need: order.change_address
describe: Send an order to another address
about: order
also_about: subscription
fits: unshipped
urgency: high
expires_in_hours: 24
covers: [order.status, account.update_profile]
echoes: [account.update_profile]
