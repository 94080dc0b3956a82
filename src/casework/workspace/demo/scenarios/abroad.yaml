world:
  now: 2027-04-14T10:00:00Z
  customers: [{id: cus_ute, name: Ute Brandt, email: ute@example.com, region: US}]
  orders:
    - {id: FH-8801, customer: cus_ute, placed: 2027-04-08, status: delivered, total: 3100,
       items: [{name: Glass teapot, price: 3100}], address: "Holunderweg 44, 24105 Kiel"}
  payments: [{id: pay_ute, order: FH-8801, amount: 3100, at: 2027-04-08T09:00:00Z}]
scenarios:
  - name: an item by its German name is sent again to a street of one word
    customer: cus_ute
    steps:
      - say: "Die Teekanne ist leider kaputt angekommen, bitte schicken Sie eine neue."
      - agree: "ja, bitte"
    expect: {state: RESOLVED, writes: [{tool: reship_items, target: FH-8801, items: {Glass teapot: 1}}], reply_has: [Holunderweg 44]}
