world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: renewal
    customer: uma
    steps:
      - say: "when do you bill me next"
    expect: {state: RESOLVED, reply_has: [May 5]}
