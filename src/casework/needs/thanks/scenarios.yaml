world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: thanks alone
    customer: wen
    steps:
      - say: "thanks a lot!"
    expect: {state: RESOLVED, reply_has: [welcome]}
