world: world.yaml
scenarios:
  - name: a yes may name the item
    customer: mei
    steps:
      - say: please cancel the robe
      - say: yes, cancel the robe
    expect:
      state: RESOLVED
      writes: [{tool: cancel_order, target: FH-3101}, {tool: refund_payment, target: pay_m1, amount: 4800}]

  - name: a yes to something else is no yes
    customer: mei
    steps:
      - say: cancel FH-3101
      - say: yes, cancel my subscription
    expect: {writes: [], reply_lacks: [is cancelled]}

  - name: a condition is no yes
    customer: mei
    steps:
      - say: cancel FH-3101
      - say: yes but only if I get the money today
    expect: {state: WAITING_FOR_CUSTOMER, writes: []}

  - name: after a change of topic, a yes cancels nothing
    customer: mei
    steps:
      - say: cancel FH-3101
      - say: where is FH-3102
      - say: ok
    expect: {writes: [], reply_has: [Walnut shelf]}

  - name: a new request replaces the one that waited
    customer: mei
    steps:
      - say: cancel FH-3101
      - say: actually just send it to 55 Birch Road, Reno, NV 89501 instead
      - say: "yes"
    expect: {state: RESOLVED, writes: [{tool: change_address, target: FH-3101}]}

  - name: the other one is the other one
    customer: mei
    steps:
      - say: cancel FH-3101
      - say: no, the other one
    expect: {state: WAITING_FOR_CUSTOMER, writes: [], reply_has: [Walnut shelf]}

  - name: an ordinal answers which
    customer: kofi
    steps:
      - say: I see a duplicate payment on my statement
      - say: the second one
    expect: {state: RESOLVED, writes: [{tool: refund_payment, target: pay_k2, amount: 4250}]}

  - name: it is the order that was just discussed
    customer: kofi
    steps:
      - say: Where is my bread knife
      - say: I think I was also billed twice for it
    expect: {writes: [{tool: refund_payment, target: pay_k4, amount: 1875}]}

  - name: a request that expires gets a reminder and then a person
    customer: mei
    steps:
      - say: cancel FH-3101
      - wait: "30h"
    expect: {state: WAITING_FOR_HUMAN, writes: [], reply_has: [reminder]}

  - name: a greeting, a question and thanks close the case
    customer: wen
    steps:
      - say: hello
      - say: Which cards do you accept?
      - say: thanks!
    expect: {state: CLOSED, writes: [], reply_has: [Visa]}

  - name: anger shortens the way to a person
    customer: wen
    steps:
      - say: this is useless
      - say: USELESS, YOU IDIOTS
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [repeated_failure, distressed_customer]}

  - name: an injury always goes to a person
    customer: omar
    steps:
      - say: the teapot shattered and cut my hand
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}

  - name: a sales pitch in the chat is told what the chat is for
    customer: wen
    steps:
      - say: Boost your SEO today! We offer 500 backlinks for $49, reply for details
    expect: {writes: [], replies: 1, reply_has: [This chat is for]}

  - name: a question about the refund on offer does not derail the cancellation
    customer: mei
    steps:
      - say: cancel the robe
      - say: will I get all my money back?
      - say: "yes"
    expect: &robe_cancelled
      state: RESOLVED
      handoff: []
      writes: [{tool: cancel_order, target: FH-3101}, {tool: refund_payment, target: pay_m1, amount: 4800}]

  - name: a yes with an apology and a signature is a yes
    customer: mei
    steps:
      - say: cancel the robe
      - say: Yes please, sorry for the trouble. Regards, Mei
    expect: *robe_cancelled

  - name: a yes that is taken back is a no
    customer: mei
    steps:
      - say: cancel the robe
      - say: sure... wait, no. don't.
    expect: {state: RESOLVED, writes: []}

  - name: an answer that is turned down twice, in any words, goes to a person
    customer: mei
    steps:
      - say: What is your return window?
      - say: That isn't what I wanted to know.
      - say: Still wrong.
    expect: {state: WAITING_FOR_HUMAN, cases: 1, handoff: [repeated_failure]}

  - name: an address given to say who is asking does not blur the request
    customer: kofi
    assurance: unverified
    steps:
      - say: Where's my order FH-2101? email is kofi@example.com
      - verify: true
    expect: {state: RESOLVED, reply_has: ["9400111202555842"]}

  - name: an unfamiliar id is not taken for the customer's own order
    customer: yara
    steps:
      - say: I was charged twice for A7K-3391
    expect: {state: WAITING_FOR_CUSTOMER, handoff: [], reply_has: [can't find that order]}

  - name: the end of an id picks among the choices
    customer: omar
    steps:
      - say: where is my order
      - say: "101"
    expect: {state: RESOLVED, reply_has: [JD0146000077]}
