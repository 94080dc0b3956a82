need: account.close
describe: Close or delete the account
covers: [subscription.cancel, privacy.request]
slots:
  subscription: {type: subscription, optional: true}
  owner: {type: customer, optional: true}
steps:
  - hand_off: regulated_action
    say: specialist_account
    note: >-
      Decide whether the account can be closed.
      {%- if open %} Still open: {{ open|join(", ") }}.{% endif %}
    with:
      open: >-
        ((orders|rejectattr("status", "in", ["delivered", "cancelled"])|list if owner else [])
        + [subscription]|select|list)|map(attribute="id")|list
