now: 2027-04-14T15:20:00Z

customers:
  - {id: ines, name: Inês Duarte, email: ines@example.com, region: EU}
  - {id: kofi, name: Kofi Mensah, email: kofi@example.com, region: US}
  - {id: mei, name: Mei Tanaka, email: mei@example.com, region: US}
  - {id: omar, name: Omar Rahal, email: omar@example.com, region: US}
  - {id: ruth, name: Ruth Kessler, email: ruth@example.com, region: US}
  - {id: theo, name: Theo Marsh, email: theo@example.com, region: US}
  - {id: uma, name: Uma Pillai, email: uma@example.com, region: US}
  - {id: vic, name: Vic Santoro, email: vic@example.com, region: US}
  - {id: wen, name: Wen Zhao, email: wen@example.com, region: US}
  - {id: yara, name: Yara Costa, email: yara@example.com, region: US}

orders:
  # Kofi was charged twice for two orders.
  - {id: FH-2101, customer: kofi, placed: 2027-04-06T08:30:00Z, status: shipped, total: 4250,
     items: [{name: Cast iron skillet, price: 4250}], tracking: {carrier: USPS, number: "9400111202555842"}}
  - {id: FH-2102, customer: kofi, placed: 2027-04-13T19:00:00Z, status: shipped, total: 1875,
     items: [{name: Bread knife, price: 1875}]}
  # Mei has two orders in the warehouse, one that she has, and one from long ago.
  - {id: FH-3101, customer: mei, placed: 2027-04-14T09:10:00Z, status: processing, total: 4800,
     items: [{name: Cotton robe, price: 4800}], address: "7 Alder Court, Boise, ID 83702"}
  - {id: FH-3102, customer: mei, placed: 2027-04-13T11:00:00Z, status: processing, total: 13400,
     items: [{name: Walnut shelf, price: 11000}, {name: Beeswax candle, price: 1200, quantity: 2}]}
  - {id: FH-3103, customer: mei, placed: 2027-03-29T10:00:00Z, delivered: 2027-04-02T13:00:00Z, total: 9840, shipping: 600,
     items: [{name: Stoneware mug, price: 1400, quantity: 3, tax: 360, discount: 420}, {name: Wool slippers, price: 4700, tax: 400}]}
  - {id: FH-3104, customer: mei, placed: 2026-11-20T10:00:00Z, delivered: 2026-11-25T13:00:00Z, total: 2950,
     items: [{name: Picnic blanket, price: 2950}]}
  # Omar's parcels: a split order, one that has stopped, and one marked delivered.
  - {id: FH-4101, customer: omar, placed: 2027-04-07T10:00:00Z, total: 8700,
     items: [{name: Duvet cover, price: 6500}, {name: Pillowcase, price: 1100, quantity: 2}],
     shipments: [{items: [Duvet cover], delivered: 2027-04-12T16:00:00Z},
                 {items: [Pillowcase], last_scan: 2027-04-13T22:00:00Z, expected: 2027-04-16T18:00:00Z,
                  tracking: {carrier: DHL, number: JD0146000077}}]}
  - {id: FH-4102, customer: omar, placed: 2027-03-27T10:00:00Z, total: 5600, items: [{name: Wall clock, price: 5600}],
     shipments: [{last_scan: 2027-03-31T07:00:00Z, tracking: {carrier: FedEx, number: "771234509876"}}]}
  - {id: FH-4103, customer: omar, placed: 2027-04-03T10:00:00Z, delivered: 2027-04-09T11:00:00Z, total: 3100,
     items: [{name: Glass teapot, price: 3100}]}
  # Ruth's charges that only look like duplicates.
  - {id: FH-5101, customer: ruth, placed: 2027-04-12T10:00:00Z, status: shipped, total: 2250, items: [{name: Doormat, price: 2250}]}
  - {id: FH-5102, customer: ruth, placed: 2027-04-08T10:00:00Z, status: shipped, total: 3650, items: [{name: Watering can, price: 3650}]}
  - {id: FH-5103, customer: ruth, placed: 2027-04-04T10:00:00Z, status: shipped, total: 9000, items: [{name: Brass mirror, price: 9000}]}
  - {id: FH-5104, customer: ruth, placed: 2027-03-30T10:00:00Z, status: shipped, total: 1500, items: [{name: Apron, price: 1500}]}
  # Theo pressed the button twice.
  - {id: FH-6101, customer: theo, placed: 2027-04-14T12:00:00Z, status: processing, total: 3825, items: [{name: Pepper mill, price: 3825}]}
  - {id: FH-6102, customer: theo, placed: 2027-04-14T12:02:00Z, status: processing, total: 3825, items: [{name: Pepper mill, price: 3825}]}
  # Uma ordered on the day that her subscription renewed.
  - {id: FH-7101, customer: uma, placed: 2027-04-05T14:00:00Z, status: shipped, total: 2600, items: [{name: Plant stand, price: 2600}]}
  # Vic's refunds: one on its way, one that failed, and one that was only promised.
  - {id: FH-8101, customer: vic, placed: 2027-04-01T10:00:00Z, delivered: 2027-04-05T10:00:00Z, total: 5500, items: [{name: Laundry basket, price: 5500}]}
  - {id: FH-8102, customer: vic, placed: 2027-03-20T10:00:00Z, delivered: 2027-03-24T10:00:00Z, total: 2100, items: [{name: Salad bowl, price: 2100}]}
  - {id: FH-8103, customer: vic, placed: 2027-03-10T10:00:00Z, delivered: 2027-03-14T10:00:00Z, total: 6700, items: [{name: Footstool, price: 6700}]}
  - {id: FH-9101, customer: ines, placed: 2027-04-10T10:00:00Z, status: shipped, total: 5890, currency: EUR, items: [{name: Table lamp, price: 5890}]}
  - {id: FH-9102, customer: ines, placed: 2027-04-14T08:00:00Z, status: processing, total: 2400, currency: EUR,
     items: [{name: Bath mat, price: 2400}], address: "Rua do Alecrim 9, 1200-014 Lisboa"}
  - {id: FH-9103, customer: ines, placed: 2027-02-25T10:00:00Z, delivered: 2027-03-01T10:00:00Z, total: 6400, currency: EUR, items: [{name: Linen pyjamas, price: 6400}]}
  - {id: FH-1101, customer: yara, placed: 2027-04-09T10:00:00Z, status: shipped, total: 16500, items: [{name: Rattan chair, price: 16500}]}

payments:
  - {id: pay_k1, customer: kofi, order: FH-2101, amount: 4250, at: 2027-04-06T08:30:04Z, card: "7310"}
  - {id: pay_k2, customer: kofi, order: FH-2101, amount: 4250, at: 2027-04-06T08:30:09Z, card: "7310"}
  - {id: pay_k3, customer: kofi, order: FH-2102, amount: 1875, at: 2027-04-13T19:00:02Z, card: "7310"}
  - {id: pay_k4, customer: kofi, order: FH-2102, amount: 1875, at: 2027-04-13T19:00:41Z, card: "7310"}
  - {id: pay_m1, customer: mei, order: FH-3101, amount: 4800, at: 2027-04-14T09:10:03Z}
  - {id: pay_m2, customer: mei, order: FH-3102, amount: 13400, at: 2027-04-13T11:00:03Z}
  - {id: pay_m3, customer: mei, order: FH-3103, amount: 9840, at: 2027-03-29T10:00:03Z}
  - {id: pay_m4, customer: mei, order: FH-3104, amount: 2950, at: 2026-11-20T10:00:03Z}
  - {id: pay_o1, customer: omar, order: FH-4101, amount: 8700, at: 2027-04-07T10:00:03Z}
  - {id: pay_o2, customer: omar, order: FH-4102, amount: 5600, at: 2027-03-27T10:00:03Z}
  - {id: pay_o3, customer: omar, order: FH-4103, amount: 3100, at: 2027-04-03T10:00:03Z}
  - {id: pay_r1, customer: ruth, order: FH-5101, amount: 2250, at: 2027-04-12T10:00:01Z, status: authorised}
  - {id: pay_r2, customer: ruth, order: FH-5101, amount: 2250, at: 2027-04-12T10:00:30Z}
  - {id: pay_r3, customer: ruth, order: FH-5102, amount: 3650, at: 2027-04-08T10:00:01Z, status: failed}
  - {id: pay_r4, customer: ruth, order: FH-5102, amount: 3650, at: 2027-04-08T10:00:50Z}
  - {id: pay_r5, customer: ruth, order: FH-5103, amount: 6500, at: 2027-04-04T10:00:01Z}
  - {id: pay_r6, customer: ruth, order: FH-5103, amount: 2500, at: 2027-04-04T10:00:05Z, card: "0055"}
  - {id: pay_r7, customer: ruth, order: FH-5104, amount: 1500, at: 2027-03-30T10:00:05Z}
  - {id: pay_t1, customer: theo, order: FH-6101, amount: 3825, at: 2027-04-14T12:00:03Z}
  - {id: pay_t2, customer: theo, order: FH-6102, amount: 3825, at: 2027-04-14T12:02:03Z}
  - {id: pay_u1, customer: uma, order: FH-7101, amount: 2600, at: 2027-04-05T14:00:03Z}
  - {id: pay_u2, customer: uma, invoice: inv_507, amount: 1800, at: 2027-04-05T06:00:00Z}
  - {id: pay_v1, customer: vic, order: FH-8101, amount: 5500, at: 2027-04-01T10:00:03Z}
  - {id: pay_v2, customer: vic, order: FH-8102, amount: 2100, at: 2027-03-20T10:00:03Z}
  - {id: pay_v3, customer: vic, order: FH-8103, amount: 6700, at: 2027-03-10T10:00:03Z}
  - {id: pay_w1, customer: wen, invoice: inv_611, amount: 1800, at: 2027-03-06T06:00:00Z}
  - {id: pay_w2, customer: wen, invoice: inv_612, amount: 2450, at: 2027-04-06T06:00:00Z}
  - {id: pay_i1, customer: ines, order: FH-9101, amount: 5890, currency: EUR, at: 2027-04-10T10:00:03Z}
  - {id: pay_i2, customer: ines, order: FH-9101, amount: 5890, currency: EUR, at: 2027-04-10T10:00:08Z}
  - {id: pay_i3, customer: ines, order: FH-9102, amount: 2400, currency: EUR, at: 2027-04-14T08:00:03Z}
  - {id: pay_i4, customer: ines, order: FH-9103, amount: 6400, currency: EUR, at: 2027-02-25T10:00:03Z}
  - {id: pay_y1, customer: yara, order: FH-1101, amount: 16500, at: 2027-04-09T10:00:03Z}
  - {id: pay_y2, customer: yara, order: FH-1101, amount: 16500, at: 2027-04-09T10:00:06Z}

refunds:
  - {id: re_v1, payment: pay_v1, amount: 5500, status: pending, at: 2027-04-12T09:00:00Z}
  - {id: re_v2, payment: pay_v2, amount: 2100, status: failed, at: 2027-03-30T09:00:00Z}

plans:
  - {name: Starter, price: 900}
  - {name: Studio, price: 1800}
  - {name: Atelier, price: 4500}

subscriptions:
  - {id: sub_71, customer: uma, plan: Studio, renews: 2027-05-05T06:00:00Z}
  - {id: sub_72, customer: wen, plan: Studio, renews: 2027-05-06T06:00:00Z}

invoices:
  - {id: inv_507, customer: uma, subscription: sub_71, at: 2027-04-05T06:00:00Z, lines: [{description: Studio plan, amount: 1800}]}
  - {id: inv_611, customer: wen, subscription: sub_72, at: 2027-03-06T06:00:00Z, lines: [{description: Studio plan, amount: 1800}]}
  - {id: inv_612, customer: wen, subscription: sub_72, at: 2027-04-06T06:00:00Z, url: "https://fernhill.example/invoices/612",
     lines: [{description: Studio plan, amount: 1800}, {description: Remaining time on Studio, amount: 650, proration: true}]}

incidents:
  - {id: inc_1, title: Snow is slowing deliveries in the north-east, since: 2027-04-12T00:00:00Z}

past_cases:
  - {id: CASE-1204, customer: vic, order: FH-8103, closed: 2027-03-28T12:00:00Z, note: told the customer a refund is coming}
  - {id: CASE-1310, customer: kofi, order: FH-2101, closed: 2027-04-08T12:00:00Z, note: refund sent}
