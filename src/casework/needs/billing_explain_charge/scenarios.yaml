world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a line of the invoice
    customer: wen
    steps:
      - say: "why is there $6.50 on my last bill"
    expect: {state: RESOLVED, reply_has: [prorated]}
