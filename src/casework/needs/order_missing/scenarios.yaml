world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: lost
    customer: omar
    steps:
      - say: "I think my wall clock is lost, it never came"
      - agree: "yes"
    expect: {state: RESOLVED, writes: [{tool: reship_items, target: FH-4102, items: {Wall clock: 1}}]}
  - name: marked delivered
    customer: omar
    steps:
      - say: "my teapot is marked delivered but it never came"
      - agree: "yes"
    expect: {state: WAITING_FOR_HUMAN, writes: []}
