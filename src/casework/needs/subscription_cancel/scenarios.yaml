world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: it is the subscription that was just spoken of
    customer: uma
    steps:
      - say: "what plan am I on?"
      - say: "ok cancel it"
      - agree: "yes"
    expect: {writes: [{tool: cancel_subscription}]}
  - name: with a refund of the latest renewal
    customer: wen
    steps:
      - say: "Cancel my subscription and refund the last renewal"
      - agree: "yes"
      - approve: payments
    expect: {writes: [{tool: cancel_subscription}, {tool: refund_payment, amount: 2450}], handoff: [approval_required]}
