world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a wish only to check is asked before money moves
    customer: kofi
    steps:
      - say: "Was I billed twice for the skillet? Don't refund anything yet."
    expect: {state: WAITING_FOR_CUSTOMER, writes: [], reply_has: ["$42.50"]}
  - name: and a yes then moves it
    customer: kofi
    steps:
      - say: "Was I billed twice for the skillet? Don't refund anything yet."
      - agree: "yes"
    expect: {writes: [{tool: refund_payment, target: pay_k2}]}
