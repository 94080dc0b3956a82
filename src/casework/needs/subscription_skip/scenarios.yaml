world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: skip
    customer: wen
    steps:
      - say: "can I skip next month only"
      - agree: "yes"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["Skip"]}
