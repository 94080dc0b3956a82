world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a change that waits for approval can be left
    customer: mei
    steps:
      - say: "remove one candle from my order"
      - agree: "yes"
      - say: "leave my order as it was"
      - approve: payments
    expect: {state: RESOLVED, writes: []}
