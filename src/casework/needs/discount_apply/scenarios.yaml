world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a percentage is not the whole order
    customer: ruth
    steps:
      - say: "forgot to put in my 15% coupon on the doormat, could I have that 15% back?"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["code"]}
