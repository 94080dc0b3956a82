world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a question does not lose the read-back
    customer: mei
    steps:
      - say: "cancel the robe"
      - say: "Which cards do you accept?"
      - agree: "yes"
    expect: {writes: [{tool: cancel_order}, {tool: refund_payment}], reply_has: [Visa]}
