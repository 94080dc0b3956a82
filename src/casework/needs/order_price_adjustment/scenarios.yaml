world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: the new price is not what is owed
    customer: ruth
    steps:
      - say: "the mirror is now $70, can I get the difference refunded"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["price"]}
