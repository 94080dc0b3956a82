world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: stock
    customer: mei
    steps:
      - say: "when will the slippers be back in stock in grey?"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["stock"]}
