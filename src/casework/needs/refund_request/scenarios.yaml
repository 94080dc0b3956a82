world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: money back for delivered goods is a return
    customer: mei
    steps:
      - say: "refund one of the mugs please"
      - agree: "yes"
      - approve: payments
    expect: {writes: [{tool: create_return, items: {Stoneware mug: 1}}]}
  - name: the last payment is the subscription's, when that is the subject
    customer: uma
    steps:
      - say: "when does my subscription renew?"
      - say: "refund the last payment please"
      - approve: payments
    expect: {writes: [{tool: refund_payment, target: pay_u2}]}
