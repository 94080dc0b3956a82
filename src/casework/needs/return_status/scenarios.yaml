world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: progress
    customer: vic
    steps:
      - say: "have you received the salad bowl I sent back?"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["Check on a return"]}
