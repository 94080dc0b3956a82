world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: the note is for a specialist
    customer: mei
    steps:
      - say: "I'm done shopping here, wipe my account please"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}
