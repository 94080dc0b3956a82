world:
  now: 2027-04-14T15:20:00Z
  customers: [{id: omar, name: Omar Rahal, email: omar@example.com, region: US}]
  orders:
    - {id: FH-1, customer: omar, placed: 2027-04-01, total: 5600, items: [{name: Wall clock, price: 5600}],
       shipments: [{expected: 2027-04-05, delivered: 2027-04-13}]}
    - {id: FH-2, customer: omar, placed: 2027-04-08, total: 1500, items: [{name: Apron, price: 1500}],
       shipments: [{expected: 2027-04-11, last_scan: 2027-04-14, tracking: {carrier: DHL, number: JD77}}]}
  payments:
    - {id: pay_1, order: FH-1, amount: 5600, at: 2027-04-01}
    - {id: pay_2, order: FH-2, amount: 1500, at: 2027-04-08}
scenarios:
  - name: compensation
    customer: omar
    steps:
      - say: "the clock is weeks late, I expect some compensation for that"
    expect: {state: RESOLVED, writes: [{tool: issue_credit, target: omar, amount: 1000}], reply_has: ["$10.00"]}
  - name: not late enough
    customer: omar
    steps:
      - say: "the apron is late, I expect some compensation for that"
    expect: {writes: [], reply_has: [JD77, more than 3 days]}
