world: world.yaml
scenarios:
  - name: one unit is refunded with its share of tax and discount
    customer: mei
    steps:
      - say: refund me the $13.80 for one of the mugs please
      - approve: payments
    expect: {state: RESOLVED, writes: [{tool: refund_payment, target: pay_m3, amount: 1380}]}

  - name: a stated amount is spread over the payments
    customer: ruth
    steps:
      - say: I'd like $70 back on FH-5103
      - approve: payments
    expect:
      state: RESOLVED
      writes:
        - {tool: refund_payment, target: pay_r6, amount: 2500}
        - {tool: refund_payment, target: pay_r5, amount: 4500}

  - name: more than was paid is refused with the reason
    customer: ruth
    steps:
      - say: I want a refund of $200 for the apron
      - approve: payments
    expect: {state: RESOLVED, writes: [], reply_has: ["$15.00"]}

  - name: a payment that does not exist is not swapped for another
    customer: wen
    steps:
      - say: refund my recent $30 payment
      - approve: payments
    expect: {state: WAITING_FOR_CUSTOMER, writes: [], reply_has: [can't find a payment]}

  - name: a refund of an unshipped order is a cancellation
    customer: mei
    steps:
      - say: I want my money back for the robe
      - say: yep
    expect:
      state: RESOLVED
      writes: [{tool: cancel_order, target: FH-3101}, {tool: refund_payment, target: pay_m1, amount: 4800}]

  - name: a denial cites the window, and yes takes the offer of a person
    customer: mei
    steps:
      - say: refund the blanket
      - say: "yes"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [customer_requested_human], reply_has: ["90 days"]}

  - name: a pending refund is given with its amount and date
    customer: vic
    steps:
      - say: any news on my refund for the laundry basket?
    expect: {state: RESOLVED, writes: [], reply_has: ["$55.00", April 12]}

  - name: a failed refund is still owed
    customer: vic
    steps:
      - say: still waiting for the salad bowl refund
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [action_failed], reply_has: [still owed]}

  - name: a promised refund with no duplicate behind it goes to a person
    customer: vic
    steps:
      - say: I was promised a refund for the footstool weeks ago. Where is it?
    expect: {state: WAITING_FOR_HUMAN, writes: [], reply_has: [show none]}

  - name: a request that is called off is not paid by a later approval
    customer: ruth
    steps:
      - say: please refund FH-5104
      - say: actually never mind, I'll keep it
      - approve: payments
    expect: {state: RESOLVED, writes: []}
