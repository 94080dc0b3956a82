world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: compensation
    customer: omar
    steps:
      - say: "the clock is weeks late, I expect some compensation for that"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["Compensation"]}
