world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: pending
    customer: vic
    steps:
      - say: "has the basket refund gone out?"
    expect: {state: RESOLVED, reply_has: ["$55.00"]}
