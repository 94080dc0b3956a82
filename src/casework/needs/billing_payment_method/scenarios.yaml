world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a new card
    customer: wen
    steps:
      - say: "my card expired, how do I give you the new one"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["Update my card"]}
