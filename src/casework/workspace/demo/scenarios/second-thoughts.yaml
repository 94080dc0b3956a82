world: world.yaml
scenarios:
  - name: a withdrawal counts beside a question
    customer: mei
    steps:
      - say: "cancel FH-3102"
      - say: "yes"
      - say: "Actually, leave my order as it was. Also, where is FH-3101?"
      - approve: payments
    expect: {writes: [], reply_has: ["haven't changed anything", FH-3101]}
  - name: a withdrawal counts beside a request for a person
    customer: mei
    steps:
      - say: "cancel FH-3102"
      - say: "yes"
      - say: "Never mind, forget it. Can I talk to a human?"
    expect: {writes: [], reply_has: ["haven't changed anything"]}
  - name: a withdrawal is of the order that it names
    customer: mei
    steps:
      - say: "cancel FH-3102"
      - say: "yes"
      - say: "Please refund $60 on FH-3103"
      - say: "I changed my mind, don't cancel FH-3102"
      - approve: payments
    expect: {writes: [{tool: refund_payment, amount: 6000}]}
  - name: a withdrawal counts beside the address for a code
    customer: ruth
    assurance: unverified
    steps:
      - say: "Please refund order FH-5104"
      - say: "ruth@example.com. Actually don't refund it, never mind"
    expect: {writes: [], reply_has: ["haven't changed anything"]}
  - name: a waiting refund is narrowed
    customer: ruth
    steps:
      - say: "Please refund order FH-5103"
      - say: "Actually just refund half"
      - approve: payments
    expect: {writes: [{tool: refund_payment, amount: 2500}, {tool: refund_payment, amount: 2000}]}
  - name: a waiting refund does not stand while the smaller sum is asked for
    customer: ruth
    steps:
      - say: "Please refund order FH-5103"
      - say: "Sorry, I only want a partial refund"
      - approve: payments
    expect: {writes: [], reply_has: [How much]}
  - name: an answer that says not to is no request
    customer: ruth
    steps:
      - say: "I want a refund"
      - say: "It's FH-5104, but don't refund anything yet, I just want to check"
      - say: "I can't say yes until I ask my husband"
    expect: {writes: [], handoff: []}
  - name: a share in words is asked about, and a stray number is no sum
    customer: ruth
    steps:
      - say: "Please refund twenty percent of FH-5104"
      - say: "not sure, can you get back to me by 5?"
    expect: {writes: [], reply_has: [How much], reply_lacks: ["$5.00"]}
  - name: a correction may be a bare value after a remark
    customer: mei
    steps:
      - say: "Change the robe in FH-3101 to red"
      - say: "Scratch that, my sister has been consulted. Green."
    expect: {writes: [], reply_has: [Green], reply_lacks: ["haven't changed anything"]}
  - name: to keep a subscription calls off nothing about an order
    customer: ruth
    steps:
      - say: "Please refund order FH-5103"
      - say: "I don't want to cancel my subscription"
      - approve: payments
    expect: {writes: [{tool: refund_payment, amount: 2500}, {tool: refund_payment, amount: 6500}]}
