world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: another detail goes to a specialist
    customer: wen
    steps:
      - say: "please update the phone number on my profile"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}
