world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: what is denied beside a question is not searched for
    customer: mei
    steps:
      - say: "I'm not asking for a refund. Which cards do you accept?"
    expect: {state: RESOLVED, reply_has: [Visa]}
  - name: a question does not lose the read-back
    customer: mei
    steps:
      - say: "cancel the robe"
      - say: "Which cards do you accept?"
      - agree: "yes"
    expect: {writes: [{tool: cancel_order}, {tool: refund_payment}], reply_has: [Visa]}
