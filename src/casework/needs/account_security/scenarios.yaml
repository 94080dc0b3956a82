world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a lost password
    customer: wen
    steps:
      - say: "cant get in, the reset mail never works"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}
