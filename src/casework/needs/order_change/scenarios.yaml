world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a removed item is refunded
    customer: mei
    steps:
      - say: "remove one candle from my order"
      - agree: "yes"
    expect:
      state: RESOLVED
      writes: [{tool: change_items, target: FH-3102}, {tool: refund_payment, target: pay_m2, amount: 1200}]
  - name: more units are paid by the store's link
    customer: mei
    steps:
      - say: "please change the candles on my order to 3"
      - agree: "yes"
      - approve: payments
    expect: {state: RESOLVED, writes: [{tool: change_items, target: FH-3102}], reply_has: [shop.example/pay/]}
  - name: a change that waits for approval can be left
    customer: mei
    steps:
      - say: "remove the walnut shelf from my order"
      - agree: "yes"
      - say: "leave my order as it was"
      - approve: tier2
    expect: {state: RESOLVED, writes: []}
