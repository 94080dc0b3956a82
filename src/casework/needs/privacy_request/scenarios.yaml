world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: erasure
    customer: wen
    steps:
      - say: "under GDPR I want my personal data erased"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}
