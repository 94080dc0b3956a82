world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: resume
    customer: wen
    steps:
      - say: "I'd like to start my subscription up again"
      - agree: "yes"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["Resume"]}
