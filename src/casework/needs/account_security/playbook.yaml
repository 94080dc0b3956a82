need: account.security
describe: Get help with signing in, a password, the email address or a hacked account
urgency: high
covers: [account.update_profile, order.status, subscription.status, site.problem, identity.code]
slots:
  owner: {type: customer, optional: true}
steps:
  - hand_off: regulated_action
    say: specialist_security
    note: This concerns sign-in, email or security. Verify the owner, and decide what to change.
