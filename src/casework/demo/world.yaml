# Sample data. Every date moves, so that `now` is the moment of the demo's first start.
now: 2026-06-15T15:00:00Z

customers:
  - {id: cus_priya, name: Priya Nair, email: priya@example.com, region: US, tier: gold}
  - {id: cus_marcus, name: Marcus Oyelaran, email: marcus@example.com, region: US}
  - {id: cus_hana, name: Hana Sato, email: hana@example.com, region: US}
  - {id: cus_tomas, name: Tomás Rivera, email: tomas@example.com, region: US}
  - {id: cus_lena, name: Lena Vogel, email: lena@example.com, region: EU}
  # The customers of the sample working day.
  - {id: cus_owen, name: Owen Clarke, email: owen@example.com, region: US}
  - {id: cus_amara, name: Amara Diallo, email: amara@example.com, region: US, tier: gold}
  - {id: cus_jun, name: Jun Park, email: jun@example.com, region: US}
  - {id: cus_ruth, name: Ruth Abrams, email: ruth@example.com, region: US, tier: silver}
  - {id: cus_ines, name: Inés Molina, email: ines@example.com, region: EU}
  - {id: cus_felix, name: Felix Brandt, email: felix@example.com, region: US}
  - {id: cus_noor, name: Noor Haddad, email: noor@example.com, region: US}
  - {id: cus_colm, name: Colm Byrne, email: colm@example.com, region: US}
  - {id: cus_ada, name: Ada Whitfield, email: ada@example.com, region: US}

orders:
  - id: ORD-88213
    customer: cus_priya
    placed: 2026-06-11T09:14:00Z
    status: shipped
    total: 6400
    address: 18 Juniper Way, Austin, TX 78704
    items: [{name: Linen table runner, price: 3800}, {name: Beeswax candle, price: 1300, quantity: 2}]
    tracking: {carrier: UPS, number: 1Z84F0320391}
  - id: ORD-86540
    customer: cus_priya
    placed: 2026-05-29T17:40:00Z
    delivered: 2026-06-03T13:05:00Z
    total: 2900
    address: 18 Juniper Way, Austin, TX 78704
    items: [{name: Stoneware mug, price: 1450, quantity: 2}]
  - id: ORD-90377
    customer: cus_marcus
    placed: 2026-06-13T19:52:00Z
    status: shipped
    total: 21200
    address: 502 Harbor Road, Baltimore, MD 21230
    items: [{name: Cast-iron casserole, price: 21200}]
    tracking: {carrier: FedEx, number: "771204953318"}
  - id: ORD-90512
    customer: cus_tomas
    placed: 2026-06-15T08:20:00Z
    status: processing
    total: 5800
    address: 41 Alder Street, Portland, OR 97205
    items: [{name: Wool throw, price: 5800}]
  - id: ORD-87102
    customer: cus_tomas
    placed: 2026-06-02T11:00:00Z
    delivered: 2026-06-06T15:30:00Z
    total: 4200
    address: 41 Alder Street, Portland, OR 97205
    items: [{name: Oak serving board, price: 4200}]
  - id: ORD-86911
    customer: cus_lena
    placed: 2026-06-01T07:45:00Z
    delivered: 2026-06-05T10:10:00Z
    total: 8900
    currency: EUR
    address: Lindenstraße 12, 50674 Köln
    items: [{name: Brass desk lamp, price: 8900}]
  - {id: ORD-89004, customer: cus_owen, placed: 2026-06-12T10:00:00Z, status: shipped, total: 3600, items: [{name: Garden shears, price: 3600}]}
  - {id: ORD-89150, customer: cus_amara, placed: 2026-06-12T14:30:00Z, status: shipped, total: 14800, items: [{name: Copper saucepan, price: 14800}]}
  - {id: ORD-87733, customer: cus_jun, placed: 2026-06-05T09:00:00Z, delivered: 2026-06-09T12:00:00Z, total: 4500, items: [{name: Glass carafe, price: 4500}]}
  - {id: ORD-89321, customer: cus_ruth, placed: 2026-06-12T20:10:00Z, status: shipped, total: 9600, items: [{name: Cotton duvet cover, price: 9600}]}
  - {id: ORD-89468, customer: cus_ines, placed: 2026-06-13T08:00:00Z, status: shipped, total: 5400, currency: EUR, items: [{name: Ceramic vase, price: 5400}]}
  - {id: ORD-89590, customer: cus_felix, placed: 2026-06-13T12:00:00Z, status: shipped, total: 12000, items: [{name: Walnut shelf, price: 12000}]}
  - {id: ORD-88870, customer: cus_noor, placed: 2026-06-10T16:00:00Z, status: shipped, total: 2700, items: [{name: Herb planter, price: 2700}]}
  - {id: ORD-88102, customer: cus_colm, placed: 2026-06-08T16:00:00Z, delivered: 2026-06-12T11:00:00Z, total: 7300, items: [{name: Picnic hamper, price: 7300}]}

payments:
  - {id: pay_7Q1, customer: cus_priya, order: ORD-88213, amount: 6400, at: 2026-06-11T09:14:07Z}
  - {id: pay_7Q2, customer: cus_priya, order: ORD-88213, amount: 6400, at: 2026-06-11T09:14:11Z}
  - {id: pay_5C8, customer: cus_priya, order: ORD-86540, amount: 2900, at: 2026-05-29T17:40:05Z}
  - {id: pay_A801, customer: cus_marcus, order: ORD-90377, amount: 21200, at: 2026-06-13T19:52:03Z, card: "1881"}
  - {id: pay_A802, customer: cus_marcus, order: ORD-90377, amount: 21200, at: 2026-06-13T19:52:09Z, card: "1881"}
  - {id: pay_B110, customer: cus_tomas, order: ORD-90512, amount: 5800, at: 2026-06-15T08:20:02Z, card: "0005", status: authorised}
  - {id: pay_B111, customer: cus_tomas, order: ORD-90512, amount: 5800, at: 2026-06-15T08:20:40Z, card: "0005"}
  - {id: pay_6D4, customer: cus_tomas, order: ORD-87102, amount: 4200, at: 2026-06-02T11:00:04Z, card: "0005"}
  - {id: pay_5X2, customer: cus_lena, order: ORD-86911, amount: 8900, currency: EUR, at: 2026-06-01T07:45:06Z, card: "3184"}
  - {id: pay_H31, customer: cus_hana, invoice: INV-3107, amount: 4500, at: 2026-06-04T06:00:10Z, card: "4444"}
  - {id: pay_8A1, customer: cus_owen, order: ORD-89004, amount: 3600, at: 2026-06-12T10:00:03Z, card: "7310"}
  - {id: pay_8A2, customer: cus_owen, order: ORD-89004, amount: 3600, at: 2026-06-12T10:00:08Z, card: "7310"}
  - {id: pay_8F1, customer: cus_amara, order: ORD-89150, amount: 14800, at: 2026-06-12T14:30:03Z, card: "5100"}
  - {id: pay_8F2, customer: cus_amara, order: ORD-89150, amount: 14800, at: 2026-06-12T14:30:21Z, card: "5100"}
  - {id: pay_6K9, customer: cus_jun, order: ORD-87733, amount: 4500, at: 2026-06-05T09:00:04Z, card: "9424"}
  - {id: pay_8M1, customer: cus_ruth, order: ORD-89321, amount: 9600, at: 2026-06-12T20:10:03Z, card: "2205"}
  - {id: pay_8M2, customer: cus_ruth, order: ORD-89321, amount: 9600, at: 2026-06-12T20:47:30Z, card: "6011"}
  - {id: pay_9B1, customer: cus_ines, order: ORD-89468, amount: 5400, currency: EUR, at: 2026-06-13T08:00:03Z, card: "3220"}
  - {id: pay_9B2, customer: cus_ines, order: ORD-89468, amount: 5400, currency: EUR, at: 2026-06-13T08:00:06Z, card: "3220"}
  - {id: pay_9E1, customer: cus_felix, order: ORD-89590, amount: 12000, at: 2026-06-13T12:00:03Z, card: "8210"}
  - {id: pay_7W1, customer: cus_noor, order: ORD-88870, amount: 2700, at: 2026-06-10T16:00:03Z, card: "0341"}
  - {id: pay_7W2, customer: cus_noor, order: ORD-88870, amount: 2700, at: 2026-06-10T16:00:05Z, card: "0341"}
  - {id: pay_7H5, customer: cus_colm, order: ORD-88102, amount: 7300, at: 2026-06-08T16:00:03Z, card: "1117"}

plans:
  - {name: Basic, price: 1000}
  - {name: Pro, price: 3000}

subscriptions:
  - {id: sub_hana, customer: cus_hana, plan: Pro, renews: 2026-07-04T06:00:00Z}
  - {id: sub_ada, customer: cus_ada, plan: Basic, renews: 2026-06-27T06:00:00Z}

invoices:
  - id: INV-3107
    customer: cus_hana
    subscription: sub_hana
    at: 2026-06-04T06:00:00Z
    lines:
      - {description: "Pro plan, one month", amount: 3000}
      - {description: Remaining time on Pro after the change from Basic, amount: 1500, proration: true}

past_cases:
  - {id: HD-4417, customer: cus_priya, order: ORD-88213, closed: 2026-06-12T16:20:00Z, note: refund initiated}
