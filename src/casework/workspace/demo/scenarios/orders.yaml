world: world.yaml
scenarios:
  - name: mail from the address on file is told of its own orders
    customer: mei
    assurance: email_match
    steps:
      - say: where's my order?
      - say: the robe
    expect: {state: RESOLVED, writes: [], reply_has: [FH-3101, "$48.00"]}

  - name: a split order is answered parcel by parcel, with the open incident
    customer: omar
    steps:
      - say: I only got half my order, the pillowcases weren't in the box
    expect: {state: RESOLVED, writes: [], reply_has: [JD0146000077, Snow]}

  - name: stalled tracking goes to a person
    customer: omar
    steps:
      - say: Where is the clock I ordered?
    expect: {state: WAITING_FOR_HUMAN, writes: [], reply_has: [March 31]}

  - name: delivered but not here goes to a person
    customer: omar
    steps:
      - say: says the teapot was delivered but there's nothing here
    expect: {state: WAITING_FOR_HUMAN, writes: [], reply_has: [April 9]}

  - name: one damaged unit is replaced
    customer: mei
    steps:
      - say: one of the mugs arrived in pieces
      - say: "yes"
    expect: {state: RESOLVED, writes: [{tool: reship_items, target: FH-3103, items: {Stoneware mug: 1}}]}

  - name: an anonymous report of damage still reaches a person
    customer: omar
    assurance: unverified
    steps:
      - say: the teapot arrived smashed
    expect: {state: WAITING_FOR_HUMAN, writes: [], reply_lacks: [FH-4103]}

  - name: two orders are cancelled, each after its own yes
    customer: theo
    steps:
      - say: cancel FH-6101 and FH-6102
      - say: "yes"
      - say: "yes"
    expect:
      writes:
        - {tool: cancel_order, target: FH-6101}
        - {tool: refund_payment, target: pay_t1, amount: 3825}
        - {tool: cancel_order, target: FH-6102}
        - {tool: refund_payment, target: pay_t2, amount: 3825}

  - name: an order that has shipped is not cancelled
    customer: mei
    steps:
      - say: cancel the slippers
    expect: {state: RESOLVED, writes: [], reply_has: [shipped]}

  - name: a missing address is asked for, and taken as written
    customer: mei
    steps:
      - say: I put the wrong address on my robe order
      - say: Apt 4B, 1200 N. Lake Shore Dr, Chicago IL 60610
      - say: correct
    expect:
      state: RESOLVED
      writes: [{tool: change_address, target: FH-3101}]
      reply_has: ["“Apt 4B, 1200 N. Lake Shore Dr, Chicago IL 60610”"]

  - name: a corrected address replaces the one that was read back
    customer: mei
    steps:
      - say: change the delivery address on FH-3101 to 18 Oak Lane, Salem, OR 97301
      - say: no, it's 81 Oak Lane, Salem, OR 97301
      - say: "yes"
    expect: {state: RESOLVED, writes: [{tool: change_address, target: FH-3101}], reply_has: ["go to “81 Oak"]}

  - name: another size needs only a yes
    customer: mei
    steps:
      - say: can I get the robe in a large instead of medium?
      - say: "yes"
    expect: {state: RESOLVED, writes: [{tool: change_items, target: FH-3101}], reply_has: ["“large”"]}

  - name: a change whose refund is over the limit waits for Tier 2
    customer: mei
    steps:
      - say: remove the shelf from my order
      - say: "yes"
      - approve: tier2
    expect:
      state: RESOLVED
      writes: [{tool: change_items, target: FH-3102}, {tool: refund_payment, target: pay_m2, amount: 11000}]
      handoff: [approval_required]
      reply_has: ["$110.00"]

  - name: a change in price can be called off while it waits
    customer: mei
    steps:
      - say: remove the shelf from my order
      - say: "yes"
      - say: never mind
      - approve: tier2
    expect: {state: RESOLVED, writes: []}

  - name: the item that is still wanted is not cancelled
    customer: mei
    steps:
      - say: I don't want the candles any more, only the shelf
    expect: {state: WAITING_FOR_CUSTOMER, reply_has: [Remove Beeswax candle], reply_lacks: [Remove Walnut]}

  - name: a return that becomes an exchange keeps its items
    customer: mei
    steps:
      - say: I'd like to return the slippers
      - say: exchange them instead
      - say: size 9
      - say: "yes"
    expect: {writes: [{tool: create_exchange, target: FH-3103}], reply_lacks: [Which item]}

  - name: a return of some units ends with the returns link
    customer: mei
    steps:
      - say: I'd like to return two of the mugs
      - say: "yes"
    expect:
      state: RESOLVED
      writes: [{tool: create_return, target: FH-3103}]
      reply_has: ["$27.60", "prepaid label", "shop.example/returns"]

  - name: an exchange asks what is wanted
    customer: mei
    steps:
      - say: I need to exchange the slipers
      - say: navy, size 8
      - say: sure
    expect: {state: RESOLVED, writes: [{tool: create_exchange, target: FH-3103}], reply_has: ["navy, size 8"]}
