world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a broken page
    customer: wen
    steps:
      - say: "your checkout page just spins forever and shows error 500"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["site"]}
