need: privacy.request
describe: Export or erase personal data
covers: [marketing.unsubscribe]
slots:
  owner: {type: customer, optional: true}
steps:
  - hand_off: regulated_action
    say: specialist_privacy
    note: This is a request about personal data, and a legal deadline may run. Decide what to export or erase.
