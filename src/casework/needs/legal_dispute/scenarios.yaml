world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a chargeback
    customer: omar
    steps:
      - say: "I've filed a chargeback for the teapot"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}
