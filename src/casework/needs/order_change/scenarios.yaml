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
  - name: some units are not all, and the answer is how many go
    customer: mei
    steps:
      - say: "Remove some of the candles from my order"
      - say: "just one"
      - agree: "yes"
    expect:
      writes: [{tool: change_items, target: FH-3102}, {tool: refund_payment, target: pay_m2, amount: 1200}]
      reply_has: [How many]
  - name: a corrected number of units to take off is no new total
    customer: mei
    steps:
      - say: "remove 1 candle from my order"
      - say: "no, two"
      - agree: "yes"
    expect:
      writes: [{tool: change_items, target: FH-3102}, {tool: refund_payment, target: pay_m2, amount: 2400}]
