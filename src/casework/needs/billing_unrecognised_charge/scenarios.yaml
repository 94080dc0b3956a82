world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a strange charge
    customer: ruth
    steps:
      - say: "there is a charge from you on my card that I never made"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}
