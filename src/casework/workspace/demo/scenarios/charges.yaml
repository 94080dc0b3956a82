world: world.yaml
scenarios:
  - name: a promised refund that was never made is owned up to and made
    customer: kofi
    steps:
      - say: u billed me 2x for the skillet!!
    expect:
      state: RESOLVED
      writes: [{tool: refund_payment, target: pay_k2, amount: 4250}]
      reply_has: [never made]

  - name: duplicates on two orders in one sentence are both refunded
    customer: kofi
    steps:
      - say: double charged for FH-2101 and for FH-2102
    expect:
      writes:
        - {tool: refund_payment, target: pay_k2, amount: 4250}
        - {tool: refund_payment, target: pay_k4, amount: 1875}

  - name: another customer's order beside their own is not found
    customer: kofi
    steps:
      - say: I was charged twice for FH-2101 and FH-5101
    expect:
      writes: [{tool: refund_payment, target: pay_k2, amount: 4250}]
      reply_has: [can't find]
      reply_lacks: [Doormat]

  - name: a day finds the order, and card digits are no order number
    customer: kofi
    steps:
      - say: yesterday's order went through twice on my card ending 7310
    expect: {state: RESOLVED, writes: [{tool: refund_payment, target: pay_k4, amount: 1875}]}

  - name: a duplicate over the limit is refunded once approved
    customer: yara
    steps:
      - say: I've been double billed
      - approve: tier2
    expect: {state: RESOLVED, writes: [{tool: refund_payment, target: pay_y2, amount: 16500}]}

  - name: a hold is no second charge
    customer: ruth
    steps:
      - say: two charges for the doormat on my visa
    expect: {state: RESOLVED, writes: [], reply_has: [hold]}

  - name: a failed attempt is no second charge
    customer: ruth
    steps:
      - say: The watering can shows up twice in my banking app
    expect: {state: RESOLVED, writes: [], reply_has: [failed]}

  - name: a payment in two parts is added up
    customer: ruth
    steps:
      - say: Why are there two payments for the mirror?
    expect: {state: RESOLVED, writes: [], reply_has: ["$90.00"]}

  - name: one charge where the customer sees two goes to a person
    customer: ruth
    steps:
      - say: I paid twice for the apron
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [ambiguous_evidence]}

  - name: of two orders placed by accident, the later is cancelled
    customer: theo
    steps:
      - say: looks like I paid twice for a pepper mill
      - say: "yes"
    expect:
      state: RESOLVED
      writes: [{tool: cancel_order, target: FH-6102}, {tool: refund_payment, target: pay_t2, amount: 3825}]

  - name: the customer may choose which of the two to keep
    customer: theo
    steps:
      - say: two payments of $38.25 went out
      - say: keep the second one, cancel the other
      - say: "yes"
    expect:
      state: RESOLVED
      writes: [{tool: cancel_order, target: FH-6101}, {tool: refund_payment, target: pay_t1, amount: 3825}]

  - name: a renewal beside an order is told apart
    customer: uma
    steps:
      - say: you took money from me twice last week
    expect: {state: RESOLVED, writes: [], reply_has: ["$18.00", "$26.00"]}

  - name: a higher bill is itemised
    customer: wen
    steps:
      - say: why is my bill higher this month?
    expect: {state: RESOLVED, writes: [], reply_has: ["$6.50", prorated]}

  - name: an amount that no bill shows goes to a person
    customer: wen
    steps:
      - say: What's the $3 fee on my invoice?
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [ambiguous_evidence]}

  - name: an invoice comes with its link
    customer: wen
    steps:
      - say: send me my latest invoice
    expect: {state: RESOLVED, writes: [], reply_has: ["invoices/612"]}

  - name: an unrecognised charge is matched, and a specialist decides
    customer: omar
    steps:
      - say: I have no idea what this $56 charge is, I didn't order anything
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action], reply_has: [FH-4102]}
