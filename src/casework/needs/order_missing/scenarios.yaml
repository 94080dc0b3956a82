world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: lost
    customer: omar
    steps:
      - say: "I think my wall clock is lost, it never came"
    expect: {state: WAITING_FOR_HUMAN, writes: [], reply_has: [March 31]}
