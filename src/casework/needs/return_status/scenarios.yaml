world: ../product_question/world.yaml
scenarios:
  - name: not here yet
    customer: lena
    steps:
      - say: "have you received the rug I sent back?"
    expect: {state: RESOLVED, writes: [], reply_has: [not received it yet]}
  - name: booked in, and paid once
    customer: lena
    steps:
      - say: "have you received the vase I sent back?"
      - say: "did my return of the vase arrive?"
    expect: {state: RESOLVED, writes: [{tool: refund_payment, target: pay_103, amount: 4500}]}
  - name: as credit
    customer: lena
    steps:
      - say: "have you received the vase I sent back? I'd like store credit for it"
    expect: {state: RESOLVED, writes: [{tool: issue_credit, amount: 4500}]}
  - name: above the limit
    customer: lena
    steps:
      - outside: {return_received: FH-104}
      - say: "have you received the rug I sent back?"
    expect: {writes: [], handoff: [approval_required]}
  - name: unasked, and less an earlier price adjustment
    customer: lena
    steps:
      - say: "the kettle has dropped in price, can I have the difference back"
      - say: "I'd like to return one kettle"
      - agree: "yes"
      - wait: 2d
      - outside: {return_received: FH-102}
      - wait: 1d
    expect: {state: RESOLVED, reply_has: [We have received your return],
             writes: [{tool: refund_payment, target: pay_102, amount: 1600}, {tool: create_return},
                      {tool: refund_payment, target: pay_102, amount: 5200}]}
  - name: unasked, as the credit that the return was opened for
    customer: lena
    steps:
      - say: "I'd like to return the slippers for store credit"
      - agree: "yes"
      - outside: {return_received: FH-102}
      - wait: 1d
    expect: {state: RESOLVED, writes: [{tool: create_return}, {tool: issue_credit, amount: 4000}]}
  - name: staff have refunded it already
    customer: lena
    steps:
      - say: "I'd like to return the slippers"
      - agree: "yes"
      - outside: {return_received: FH-102}
      - outside: {refund: pay_102, amount: 4000}
      - wait: 1d
    expect: {state: RESOLVED, writes: [{tool: create_return}], reply_lacks: [We have received]}
