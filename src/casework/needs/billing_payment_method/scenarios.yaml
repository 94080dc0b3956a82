world: ../../workspace/demo/scenarios/world-subscribers.yaml
scenarios:
  - name: a new card
    customer: wen
    steps:
      - say: "my card expired, how do I give you the new one"
    expect: {state: RESOLVED, writes: [], reply_has: [/billing-portal/]}
  - name: the old card is not charged for one who wants to change it
    customer: dev
    steps:
      - say: "I need to change the card on my subscription"
      - agree: "yes"
    expect: {state: RESOLVED, writes: [], reply_has: [/billing-portal/, $18.00 unpaid]}
  - name: a failed renewal is tried again
    customer: dev
    steps:
      - say: "my renewal payment failed, please try it again"
      - agree: "yes"
    expect: {state: RESOLVED, writes: [{tool: retry_invoice, target: inv_651}], reply_has: [$18.00, now paid]}
  - name: declined again
    customer: eli
    steps:
      - say: "my renewal payment failed, please try it again"
      - agree: "yes"
    expect: {writes: [], handoff: [action_failed], reply_has: [was declined], reply_lacks: [now paid]}
  - name: a lost answer is looked up
    customer: dev
    steps:
      - fault: {call: retry_invoice, kind: timeout_after_effect}
      - say: "my renewal payment failed, please try it again"
      - agree: "yes"
      - wait: 5m
    expect: {state: RESOLVED, writes: [{tool: retry_invoice}], handoff: []}
