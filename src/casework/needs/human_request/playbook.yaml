need: human.request
describe: Talk to a person
steps:
  - hand_off: customer_requested_human
    note: The customer asked for a person.
