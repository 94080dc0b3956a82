world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: the latest invoice
    customer: wen
    steps:
      - say: "I need my invoice for the accountant"
    expect: {state: RESOLVED, reply_has: [invoices/612]}
