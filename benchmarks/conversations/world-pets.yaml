now: 2027-03-10T17:00:00Z
customers:
- id: cus_bernie
  name: Bernadette Kowal
  email: bernadette.kowal@example.com
  region: US
  marketing: true
- id: cus_jamal
  name: Jamal Whitaker
  email: jamal.whitaker@example.com
  region: US
  marketing: true
- id: cus_sofia
  name: Sofia Marchetti
  email: sofia.marchetti@example.com
  region: US
  marketing: true
- id: cus_glenn
  name: Glenn Hutchins
  email: glenn.hutchins@example.com
  region: US
  marketing: true
  tier: vip
- id: cus_yesenia
  name: Yesenia Cruz
  email: yesenia.cruz@example.com
  region: US
  marketing: true
- id: cus_tobias
  name: Tobias Lindqvist
  email: tobias.lindqvist@example.com
  region: US
  marketing: true
- id: cus_nkechi
  name: Nkechi Obi
  email: nkechi.obi@example.com
  region: US
  marketing: true
- id: cus_walt
  name: Walt Ferris
  email: walt.ferris@example.com
  region: US
  marketing: true
- id: cus_aoife
  name: Aoife Brennan
  email: aoife.brennan@example.com
  region: EU
  marketing: true
- id: cus_danny
  name: Danny Truong
  email: danny.truong@example.com
  region: US
  marketing: true
- id: cus_margo
  name: Marguerite Ellis
  email: marguerite.ellis@example.com
  region: US
  marketing: true
- id: cus_rhys
  name: Rhys Calloway
  email: rhys.calloway@example.com
  region: US
  marketing: true
products:
- name: Harvest Dry Dog Food
  price: 4600
  description: A 15 lb bag of grain-free kibble for adult dogs, with 28% protein.
  variants:
  - option: Chicken
    stock: 23
  - option: Salmon
    stock: 31
  - option: Lamb
    stock: 0
    restock: 2027-03-24
- name: Pate Cat Food
  price: 2800
  description: A case of 24 cans, 3 oz each, for adult cats.
  variants:
  - option: Tuna
    stock: 36
  - option: Turkey
    stock: 22
- name: No-Pull Harness
  price: 3200
  description: Padded harness with front and back clips.
  variants:
  - option: XS
    stock: 40
  - option: S
    stock: 37
  - option: M
    stock: 32
  - option: L
    stock: 23
  - option: XL
    stock: 0
    restock: 2027-04-02
- name: Reflective Leash
  price: 1900
  description: Six feet of nylon with a padded handle.
  variants:
  - option: Red
    stock: 17
  - option: Black
    stock: 38
  - option: Teal
    stock: 11
- name: Orthopedic Dog Bed
  price: 9800
  description: Memory foam, with a removable cover that is machine washable.
  variants:
  - option: Medium
    stock: 15
  - option: Large
    stock: 37
- name: Ceramic Water Fountain
  price: 3900
  description: Holds 2.1 liters. Quiet pump, with one charcoal cartridge.
  stock: 40
- name: Sisal Cat Tree
  price: 13500
  description: 58 inches tall, with three perches and a hideaway.
  variants:
  - option: Grey
    stock: 36
  - option: Cream
    stock: 21
- name: Clumping Litter
  price: 1600
  description: A 20 lb box of low-dust clay litter.
  variants:
  - option: Unscented
    stock: 25
  - option: Lavender
    stock: 27
- name: Rope Tug Toy
  price: 900
  description: Knotted cotton rope, 16 inches long.
  stock: 40
- name: Dental Chews
  price: 1400
  description: A bag of 28 daily chews for dogs over 15 lb.
  stock: 40
- name: Quilted Dog Coat
  price: 3600
  description: Water-resistant and lined, with a belly strap.
  variants:
  - option: S
    stock: 26
  - option: M
    stock: 34
  - option: L
    stock: 29
- name: Holiday Pet Sweater
  price: 1200
  description: Knit sweater with a snowflake pattern.
  tags:
  - final_sale
  variants:
  - option: S
    stock: 34
  - option: M
    stock: 38
- name: Travel Carrier
  price: 5900
  description: Soft-sided, with mesh panels and a shoulder strap.
  variants:
  - option: Small
    stock: 12
  - option: Medium
    stock: 13
- name: Slow Feeder Bowl
  price: 1700
  description: Maze bowl with a non-slip base.
  stock: 0
- name: Aquarium Filter
  price: 2900
  description: Hang-on-back filter for tanks of up to 30 gallons.
  stock: 40
- name: Grooming Brush
  price: 1500
  description: Self-cleaning slicker brush for cats and dogs.
  stock: 40
discounts:
- code: PAWS10
  percent: 10
  ends: 2027-06-30T12:00:00Z
- code: NEWPUP
  amount: 1500
  minimum: 8000
- code: VALENTINE
  percent: 20
  ends: 2027-02-15T12:00:00Z
plans:
- name: Small Bowl
  price: 2900
- name: Big Bowl
  price: 5200
- name: Full House
  price: 7400
orders:
- id: ORD-72614
  customer: cus_bernie
  placed: 2027-03-05T09:39:00Z
  total: 13500
  shipping: 0
  address: 63 Linwood Avenue, Buffalo, NY 14209
  items:
  - name: Sisal Cat Tree
    price: 13500
    option: Grey
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: '9400111899223386138048'
    shipped: 2027-03-06T09:39:00Z
    expected: 2027-03-12T12:00:00Z
    last_scan: 2027-03-09T12:00:00Z
- id: ORD-72108
  customer: cus_bernie
  placed: 2027-02-27T09:32:00Z
  total: 9400
  shipping: 0
  address: 63 Linwood Avenue, Buffalo, NY 14209
  items:
  - name: Ceramic Water Fountain
    price: 4700
  - name: Clumping Litter
    price: 1600
    quantity: 2
    option: Unscented
  - name: Grooming Brush
    price: 1500
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: '9400111899223390975844'
    shipped: 2027-02-28T09:32:00Z
    expected: 2027-03-02T12:00:00Z
    last_scan: 2027-03-02T12:00:00Z
    delivered: 2027-03-02T12:00:00Z
- id: ORD-72931
  customer: cus_jamal
  placed: 2027-03-09T09:20:00Z
  total: 6900
  shipping: 0
  address: 1180 Delmar Boulevard, St. Louis, MO 63112
  items:
  - name: No-Pull Harness
    price: 3200
    option: M
  - name: Reflective Leash
    price: 1900
    option: Red
  - name: Rope Tug Toy
    price: 900
    quantity: 2
  status: processing
- id: ORD-71755
  customer: cus_jamal
  placed: 2027-02-19T09:08:00Z
  total: 5500
  shipping: 500
  address: 1180 Delmar Boulevard, St. Louis, MO 63112
  items:
  - name: Quilted Dog Coat
    price: 3600
    option: M
  - name: Dental Chews
    price: 1400
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: '9400111899223358367799'
    shipped: 2027-02-20T09:08:00Z
    expected: 2027-02-24T12:00:00Z
    last_scan: 2027-02-24T12:00:00Z
    delivered: 2027-02-24T12:00:00Z
- id: ORD-72987
  customer: cus_sofia
  placed: 2027-03-10T09:50:00Z
  total: 23500
  shipping: 0
  address: 44 Atwells Avenue, Providence, RI 02903
  items:
  - name: Sisal Cat Tree
    price: 13500
    option: Cream
  - name: Pate Cat Food
    price: 2800
    quantity: 3
    option: Tuna
  - name: Clumping Litter
    price: 1600
    option: Lavender
  status: processing
- id: ORD-70042
  customer: cus_sofia
  placed: 2027-01-15T09:16:00Z
  total: 6400
  shipping: 500
  address: 44 Atwells Avenue, Providence, RI 02903
  items:
  - name: Travel Carrier
    price: 5900
    option: Small
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70364497988
    shipped: 2027-01-16T09:16:00Z
    expected: 2027-01-20T12:00:00Z
    last_scan: 2027-01-20T12:00:00Z
    delivered: 2027-01-20T12:00:00Z
- id: ORD-71430
  customer: cus_sofia
  placed: 2027-02-13T09:43:00Z
  total: 6200
  shipping: 0
  address: 44 Atwells Avenue, Providence, RI 02903
  items:
  - name: Ceramic Water Fountain
    price: 4700
  - name: Grooming Brush
    price: 1500
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: '774968007005'
    shipped: 2027-02-14T09:43:00Z
    expected: 2027-02-18T12:00:00Z
    last_scan: 2027-02-18T12:00:00Z
    delivered: 2027-02-18T12:00:00Z
  returns:
  - id: RET-71430
    items:
    - Ceramic Water Fountain
    status: received
    at: 2027-03-05T12:00:00Z
- id: ORD-70319
  customer: cus_glenn
  placed: 2027-01-20T09:57:00Z
  total: 15100
  shipping: 0
  address: 7702 Ranch Road 12, Wimberley, TX 78676
  items:
  - name: Orthopedic Dog Bed
    price: 11500
    option: Large
  - name: Quilted Dog Coat
    price: 3600
    option: L
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: '774901890987'
    shipped: 2027-01-21T09:57:00Z
    expected: 2027-01-25T12:00:00Z
    last_scan: 2027-01-25T12:00:00Z
    delivered: 2027-01-25T12:00:00Z
- id: ORD-72702
  customer: cus_glenn
  placed: 2027-03-06T09:18:00Z
  total: 9200
  shipping: 0
  address: 7702 Ranch Road 12, Wimberley, TX 78676
  items:
  - name: Harvest Dry Dog Food
    price: 4600
    quantity: 2
    option: Chicken
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: '9400111899223320737799'
    shipped: 2027-03-07T09:18:00Z
    expected: 2027-03-13T12:00:00Z
    last_scan: 2027-03-09T12:00:00Z
- id: ORD-71896
  customer: cus_yesenia
  placed: 2027-02-22T09:58:00Z
  total: 4900
  shipping: 500
  address: 529 Olive Avenue, Fresno, CA 93728
  items:
  - name: Pate Cat Food
    price: 2800
    option: Turkey
  - name: Clumping Litter
    price: 1600
    option: Unscented
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: '774943117020'
    shipped: 2027-02-23T09:58:00Z
    expected: 2027-03-01T12:00:00Z
    last_scan: 2027-02-26T12:00:00Z
- id: ORD-72177
  customer: cus_yesenia
  placed: 2027-02-28T09:54:00Z
  total: 6300
  shipping: 0
  address: 529 Olive Avenue, Fresno, CA 93728
  items:
  - name: Holiday Pet Sweater
    price: 1200
    option: S
  - name: No-Pull Harness
    price: 3200
    option: S
  - name: Reflective Leash
    price: 1900
    option: Teal
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70321498260
    shipped: 2027-03-01T09:54:00Z
    expected: 2027-03-04T12:00:00Z
    last_scan: 2027-03-04T12:00:00Z
    delivered: 2027-03-04T12:00:00Z
- id: ORD-72688
  customer: cus_tobias
  placed: 2027-03-06T09:53:00Z
  total: 3400
  shipping: 500
  address: 210 Cedar Street, Ames, IA 50010
  items:
  - name: Aquarium Filter
    price: 2900
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: '774939335736'
    shipped: 2027-03-07T09:53:00Z
    expected: 2027-03-11T12:00:00Z
    last_scan: 2027-03-10T12:00:00Z
- id: ORD-66251
  customer: cus_tobias
  placed: 2026-11-05T09:27:00Z
  total: 6400
  shipping: 500
  address: 210 Cedar Street, Ames, IA 50010
  items:
  - name: Travel Carrier
    price: 5900
    option: Medium
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70361724860
    shipped: 2026-11-06T09:27:00Z
    expected: 2026-11-10T12:00:00Z
    last_scan: 2026-11-10T12:00:00Z
    delivered: 2026-11-10T12:00:00Z
- id: ORD-72945
  customer: cus_tobias
  placed: 2027-03-09T09:17:00Z
  total: 7100
  shipping: 0
  address: 210 Cedar Street, Ames, IA 50010
  items:
  - name: Grooming Brush
    price: 1500
  - name: Dental Chews
    price: 1400
    quantity: 4
  status: processing
- id: ORD-71803
  customer: cus_nkechi
  placed: 2027-02-20T09:00:00Z
  total: 6300
  shipping: 0
  address: 3345 Greenmount Avenue, Baltimore, MD 21218
  items:
  - name: Harvest Dry Dog Food
    price: 4600
    option: Salmon
  - name: Slow Feeder Bowl
    price: 1700
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: '774912820342'
    shipped: 2027-02-21T09:00:00Z
    expected: 2027-02-25T12:00:00Z
    last_scan: 2027-03-03T12:00:00Z
    delivered: 2027-03-03T12:00:00Z
- id: ORD-72910
  customer: cus_nkechi
  placed: 2027-03-09T09:14:00Z
  total: 9800
  shipping: 0
  address: 3345 Greenmount Avenue, Baltimore, MD 21218
  items:
  - name: Orthopedic Dog Bed
    price: 9800
    option: Medium
  status: processing
- id: ORD-72366
  customer: cus_walt
  placed: 2027-03-02T09:19:00Z
  total: 12900
  shipping: 0
  address: 18 Harbor Road, Camden, ME 04843
  items:
  - name: Dental Chews
    price: 1400
  - name: Orthopedic Dog Bed
    price: 11500
    option: Large
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70316064586
    shipped: 2027-03-03T09:19:00Z
    expected: 2027-03-06T12:00:00Z
    last_scan: 2027-03-06T12:00:00Z
    delivered: 2027-03-06T12:00:00Z
    items:
    - Dental Chews
  - status: in_transit
    tracking:
      carrier: UPS
      number: 1Z84W2E70354078765
    shipped: 2027-03-03T09:19:00Z
    expected: 2027-03-15T12:00:00Z
    last_scan: 2027-03-09T12:00:00Z
    items:
    - Orthopedic Dog Bed
- id: ORD-71612
  customer: cus_walt
  placed: 2027-02-17T09:52:00Z
  total: 3700
  shipping: 500
  address: 18 Harbor Road, Camden, ME 04843
  items:
  - name: No-Pull Harness
    price: 3200
    option: L
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70384857269
    shipped: 2027-02-18T09:52:00Z
    expected: 2027-02-22T12:00:00Z
    last_scan: 2027-02-22T12:00:00Z
    delivered: 2027-02-22T12:00:00Z
  returns:
  - id: RET-71612
    items:
    - No-Pull Harness
    status: open
    at: 2027-03-04T12:00:00Z
- id: ORD-70105
  customer: cus_aoife
  placed: 2027-01-16T09:28:00Z
  total: 8200
  shipping: 800
  currency: EUR
  address: 5 Canal Road, Galway, H91 X2P4, Ireland
  items:
  - name: Travel Carrier
    price: 5900
    option: Small
  - name: Grooming Brush
    price: 1500
  shipments:
  - status: delivered
    tracking:
      carrier: DHL
      number: JD0146000043730530
    shipped: 2027-01-17T09:28:00Z
    expected: 2027-01-22T12:00:00Z
    last_scan: 2027-01-22T12:00:00Z
    delivered: 2027-01-22T12:00:00Z
- id: ORD-72540
  customer: cus_aoife
  placed: 2027-03-04T09:34:00Z
  total: 4400
  shipping: 800
  currency: EUR
  address: 5 Canal Road, Galway, H91 X2P4, Ireland
  items:
  - name: Quilted Dog Coat
    price: 3600
    option: S
  shipments:
  - status: in_transit
    tracking:
      carrier: DHL
      number: JD0146000089496592
    shipped: 2027-03-05T09:34:00Z
    expected: 2027-03-16T12:00:00Z
    last_scan: 2027-03-09T12:00:00Z
- id: ORD-72451
  customer: cus_danny
  placed: 2027-03-03T09:00:00Z
  total: 13500
  shipping: 0
  address: 9021 Bellaire Boulevard, Apt 14, Houston, TX 77036
  items:
  - name: Sisal Cat Tree
    price: 13500
    option: Grey
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: '774913155304'
    shipped: 2027-03-04T09:00:00Z
    expected: 2027-03-07T12:00:00Z
    last_scan: 2027-03-07T12:00:00Z
    delivered: 2027-03-07T12:00:00Z
- id: ORD-72033
  customer: cus_danny
  placed: 2027-02-25T09:52:00Z
  total: 6300
  shipping: 500
  address: 9021 Bellaire Boulevard, Apt 14, Houston, TX 77036
  items:
  - name: Aquarium Filter
    price: 2900
    quantity: 2
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: '774995068724'
    shipped: 2027-02-26T09:52:00Z
    expected: 2027-03-03T12:00:00Z
    last_scan: 2027-03-09T12:00:00Z
- id: ORD-72859
  customer: cus_margo
  placed: 2027-03-08T09:57:00Z
  total: 8200
  shipping: 0
  address: 806 Gaston Street, Savannah, GA 31401
  items:
  - name: Quilted Dog Coat
    price: 3600
    option: S
  - name: Harvest Dry Dog Food
    price: 4600
    option: Chicken
  status: processing
- id: ORD-72290
  customer: cus_margo
  placed: 2027-03-01T09:02:00Z
  total: 12400
  shipping: 0
  address: 806 Gaston Street, Savannah, GA 31401
  items:
  - name: Pate Cat Food
    price: 2800
    quantity: 2
    option: Tuna
  - name: Travel Carrier
    price: 5900
    option: Medium
  - name: Rope Tug Toy
    price: 900
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70359066944
    shipped: 2027-03-02T09:02:00Z
    expected: 2027-03-05T12:00:00Z
    last_scan: 2027-03-05T12:00:00Z
    delivered: 2027-03-05T12:00:00Z
- id: ORD-72771
  customer: cus_margo
  placed: 2027-03-07T09:13:00Z
  total: 4400
  shipping: 500
  address: 806 Gaston Street, Savannah, GA 31401
  items:
  - name: Ceramic Water Fountain
    price: 3900
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: '9400111899223303508716'
    shipped: 2027-03-08T09:13:00Z
    expected: 2027-03-12T12:00:00Z
    last_scan: 2027-03-09T12:00:00Z
- id: ORD-72194
  customer: cus_rhys
  placed: 2027-02-28T09:31:00Z
  total: 6400
  shipping: 500
  address: 372 Foothill Drive, Ogden, UT 84403
  items:
  - name: Travel Carrier
    price: 5900
    option: Medium
  status: processing
- id: ORD-72523
  customer: cus_rhys
  placed: 2027-03-04T09:18:00Z
  total: 9700
  shipping: 0
  address: 372 Foothill Drive, Ogden, UT 84403
  items:
  - name: No-Pull Harness
    price: 3200
    option: L
  - name: Reflective Leash
    price: 1900
    option: Black
  - name: Harvest Dry Dog Food
    price: 4600
    option: Chicken
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: '9400111899223327925196'
    shipped: 2027-03-05T09:18:00Z
    expected: 2027-03-08T12:00:00Z
    last_scan: 2027-03-08T12:00:00Z
    delivered: 2027-03-08T12:00:00Z
- id: ORD-70587
  customer: cus_rhys
  placed: 2027-01-26T09:37:00Z
  total: 2800
  shipping: 500
  address: 372 Foothill Drive, Ogden, UT 84403
  items:
  - name: Rope Tug Toy
    price: 900
  - name: Dental Chews
    price: 1400
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70382905214
    shipped: 2027-01-27T09:37:00Z
    expected: 2027-01-30T12:00:00Z
    last_scan: 2027-01-30T12:00:00Z
    delivered: 2027-01-30T12:00:00Z
  claims:
  - items:
    - Rope Tug Toy
    at: 2027-02-02T12:00:00Z
payments:
- id: pay_72614
  customer: cus_bernie
  order: ORD-72614
  amount: 13500
  at: 2027-03-05T09:39:06Z
  card: '9405'
- id: pay_72108
  customer: cus_bernie
  order: ORD-72108
  amount: 9400
  at: 2027-02-27T09:32:06Z
  card: '9405'
- id: pay_bernie_prev
  customer: cus_bernie
  invoice: inv_bernie_prev
  amount: 2900
  at: 2027-01-18T12:00:00Z
  card: '9405'
- id: pay_bernie
  customer: cus_bernie
  invoice: inv_bernie
  amount: 2900
  at: 2027-02-18T12:00:00Z
  card: '9405'
- id: pay_72931
  customer: cus_jamal
  order: ORD-72931
  amount: 6900
  at: 2027-03-09T09:20:06Z
  card: '4506'
- id: pay_71755
  customer: cus_jamal
  order: ORD-71755
  amount: 5500
  at: 2027-02-19T09:08:06Z
  card: '4506'
- id: pay_jamal_prev
  customer: cus_jamal
  invoice: inv_jamal_prev
  amount: 5200
  at: 2027-02-01T12:00:00Z
  card: '4506'
- id: pay_jamal
  customer: cus_jamal
  invoice: inv_jamal
  amount: 5200
  at: 2027-03-01T12:00:00Z
  card: '4506'
- id: pay_72987
  customer: cus_sofia
  order: ORD-72987
  amount: 23500
  at: 2027-03-10T09:50:06Z
  card: '4863'
- id: pay_70042
  customer: cus_sofia
  order: ORD-70042
  amount: 6400
  at: 2027-01-15T09:16:06Z
  card: '4863'
- id: pay_71430
  customer: cus_sofia
  order: ORD-71430
  amount: 6200
  at: 2027-02-13T09:43:06Z
  card: '4863'
- id: pay_sofia_prev
  customer: cus_sofia
  invoice: inv_sofia_prev
  amount: 2900
  at: 2026-12-22T12:00:00Z
  card: '4863'
- id: pay_sofia
  customer: cus_sofia
  invoice: inv_sofia
  amount: 2900
  at: 2027-01-22T12:00:00Z
  card: '4863'
- id: pay_70319
  customer: cus_glenn
  order: ORD-70319
  amount: 15100
  at: 2027-01-20T09:57:06Z
  card: '1860'
- id: pay_72702
  customer: cus_glenn
  order: ORD-72702
  amount: 9200
  at: 2027-03-06T09:18:06Z
  card: '1860'
- id: pay_glenn_prev
  customer: cus_glenn
  invoice: inv_glenn_prev
  amount: 7400
  at: 2027-02-08T12:00:00Z
  card: '1860'
- id: pay_glenn
  customer: cus_glenn
  invoice: inv_glenn
  amount: 7400
  at: 2027-03-08T12:00:00Z
  card: '1860'
- id: pay_71896
  customer: cus_yesenia
  order: ORD-71896
  amount: 4900
  at: 2027-02-22T09:58:06Z
  card: '8915'
- id: pay_72177
  customer: cus_yesenia
  order: ORD-72177
  amount: 6300
  at: 2027-02-28T09:54:06Z
  card: '8915'
- id: pay_yesenia_prev
  customer: cus_yesenia
  invoice: inv_yesenia_prev
  amount: 2900
  at: 2027-02-06T12:00:00Z
  card: '8915'
- id: pay_yesenia
  customer: cus_yesenia
  invoice: inv_yesenia
  amount: 2900
  at: 2027-03-06T12:00:00Z
  card: '8915'
  status: failed
- id: pay_72688
  customer: cus_tobias
  order: ORD-72688
  amount: 3400
  at: 2027-03-06T09:53:06Z
  card: '8914'
- id: pay_72688b
  customer: cus_tobias
  order: ORD-72688
  amount: 3400
  at: 2027-03-06T09:53:11Z
  card: '8914'
- id: pay_66251
  customer: cus_tobias
  order: ORD-66251
  amount: 6400
  at: 2026-11-05T09:27:06Z
  card: '8914'
- id: pay_72945
  customer: cus_tobias
  order: ORD-72945
  amount: 7100
  at: 2027-03-09T09:17:06Z
  card: '8914'
- id: pay_71803
  customer: cus_nkechi
  order: ORD-71803
  amount: 6300
  at: 2027-02-20T09:00:06Z
  card: '3397'
- id: pay_72910
  customer: cus_nkechi
  order: ORD-72910
  amount: 9800
  at: 2027-03-09T09:14:06Z
  card: '3397'
- id: pay_nkechi_prev
  customer: cus_nkechi
  invoice: inv_nkechi_prev
  amount: 5200
  at: 2027-01-21T12:00:00Z
  card: '3397'
- id: pay_nkechi
  customer: cus_nkechi
  invoice: inv_nkechi
  amount: 5200
  at: 2027-02-21T12:00:00Z
  card: '3397'
- id: pay_72366
  customer: cus_walt
  order: ORD-72366
  amount: 12900
  at: 2027-03-02T09:19:06Z
  card: '3447'
- id: pay_71612
  customer: cus_walt
  order: ORD-71612
  amount: 3700
  at: 2027-02-17T09:52:06Z
  card: '3447'
- id: pay_walt_prev
  customer: cus_walt
  invoice: inv_walt_prev
  amount: 5200
  at: 2027-01-25T12:00:00Z
  card: '3447'
- id: pay_walt
  customer: cus_walt
  invoice: inv_walt
  amount: 5200
  at: 2027-02-25T12:00:00Z
  card: '3447'
- id: pay_70105
  customer: cus_aoife
  order: ORD-70105
  amount: 8200
  currency: EUR
  at: 2027-01-16T09:28:06Z
  card: '3036'
- id: pay_72540
  customer: cus_aoife
  order: ORD-72540
  amount: 4400
  currency: EUR
  at: 2027-03-04T09:34:06Z
  card: '3036'
- id: pay_72451
  customer: cus_danny
  order: ORD-72451
  amount: 13500
  at: 2027-03-03T09:00:06Z
  card: '3596'
- id: pay_72451b
  customer: cus_danny
  order: ORD-72451
  amount: 13500
  at: 2027-03-03T09:00:11Z
  card: '3596'
- id: pay_72033
  customer: cus_danny
  order: ORD-72033
  amount: 6300
  at: 2027-02-25T09:52:06Z
  card: '3596'
- id: pay_danny_prev
  customer: cus_danny
  invoice: inv_danny_prev
  amount: 2900
  at: 2027-02-03T12:00:00Z
  card: '3596'
- id: pay_danny
  customer: cus_danny
  invoice: inv_danny
  amount: 2900
  at: 2027-03-03T12:00:00Z
  card: '3596'
- id: pay_72859
  customer: cus_margo
  order: ORD-72859
  amount: 8200
  at: 2027-03-08T09:57:06Z
  card: '8548'
- id: pay_72290
  customer: cus_margo
  order: ORD-72290
  amount: 12400
  at: 2027-03-01T09:02:06Z
  card: '8548'
- id: pay_72771
  customer: cus_margo
  order: ORD-72771
  amount: 2200
  at: 2027-03-07T09:13:06Z
  card: '8548'
- id: pay_72771b
  customer: cus_margo
  order: ORD-72771
  amount: 2200
  at: 2027-03-07T09:13:14Z
  card: '8548'
- id: pay_72194
  customer: cus_rhys
  order: ORD-72194
  amount: 6400
  at: 2027-02-28T09:31:06Z
  card: '1179'
- id: pay_72523
  customer: cus_rhys
  order: ORD-72523
  amount: 9700
  at: 2027-03-04T09:18:06Z
  card: '1179'
- id: pay_70587
  customer: cus_rhys
  order: ORD-70587
  amount: 2800
  at: 2027-01-26T09:37:06Z
  card: '1179'
subscriptions:
- id: sub_bernie
  customer: cus_bernie
  plan: Small Bowl
  status: active
  renews: 2027-03-18T12:00:00Z
- id: sub_jamal
  customer: cus_jamal
  plan: Big Bowl
  status: active
  renews: 2027-04-01T12:00:00Z
- id: sub_sofia
  customer: cus_sofia
  plan: Small Bowl
  status: paused
  renews: 2027-04-22T12:00:00Z
- id: sub_glenn
  customer: cus_glenn
  plan: Full House
  status: active
  renews: 2027-04-08T12:00:00Z
- id: sub_yesenia
  customer: cus_yesenia
  plan: Small Bowl
  status: past_due
  renews: 2027-04-06T12:00:00Z
- id: sub_nkechi
  customer: cus_nkechi
  plan: Big Bowl
  status: active
  renews: 2027-03-21T12:00:00Z
  cancels: 2027-03-21T12:00:00Z
- id: sub_walt
  customer: cus_walt
  plan: Big Bowl
  status: active
  renews: 2027-03-25T12:00:00Z
- id: sub_danny
  customer: cus_danny
  plan: Small Bowl
  status: active
  renews: 2027-04-03T12:00:00Z
invoices:
- id: inv_bernie_prev
  customer: cus_bernie
  subscription: sub_bernie
  at: 2027-01-18T12:00:00Z
  status: paid
  lines:
  - id: line_bernie_prev
    description: Small Bowl plan
    amount: 2900
- id: inv_bernie
  customer: cus_bernie
  subscription: sub_bernie
  at: 2027-02-18T12:00:00Z
  status: paid
  lines:
  - id: line_bernie
    description: Small Bowl plan
    amount: 2900
- id: inv_jamal_prev
  customer: cus_jamal
  subscription: sub_jamal
  at: 2027-02-01T12:00:00Z
  status: paid
  lines:
  - id: line_jamal_prev
    description: Big Bowl plan
    amount: 5200
- id: inv_jamal
  customer: cus_jamal
  subscription: sub_jamal
  at: 2027-03-01T12:00:00Z
  status: paid
  lines:
  - id: line_jamal
    description: Big Bowl plan
    amount: 5200
- id: inv_sofia_prev
  customer: cus_sofia
  subscription: sub_sofia
  at: 2026-12-22T12:00:00Z
  status: paid
  lines:
  - id: line_sofia_prev
    description: Small Bowl plan
    amount: 2900
- id: inv_sofia
  customer: cus_sofia
  subscription: sub_sofia
  at: 2027-01-22T12:00:00Z
  status: paid
  lines:
  - id: line_sofia
    description: Small Bowl plan
    amount: 2900
- id: inv_glenn_prev
  customer: cus_glenn
  subscription: sub_glenn
  at: 2027-02-08T12:00:00Z
  status: paid
  lines:
  - id: line_glenn_prev
    description: Full House plan
    amount: 7400
- id: inv_glenn
  customer: cus_glenn
  subscription: sub_glenn
  at: 2027-03-08T12:00:00Z
  status: paid
  lines:
  - id: line_glenn
    description: Full House plan
    amount: 7400
- id: inv_yesenia_prev
  customer: cus_yesenia
  subscription: sub_yesenia
  at: 2027-02-06T12:00:00Z
  status: paid
  lines:
  - id: line_yesenia_prev
    description: Small Bowl plan
    amount: 2900
- id: inv_yesenia
  customer: cus_yesenia
  subscription: sub_yesenia
  at: 2027-03-06T12:00:00Z
  status: open
  lines:
  - id: line_yesenia
    description: Small Bowl plan
    amount: 2900
- id: inv_nkechi_prev
  customer: cus_nkechi
  subscription: sub_nkechi
  at: 2027-01-21T12:00:00Z
  status: paid
  lines:
  - id: line_nkechi_prev
    description: Big Bowl plan
    amount: 5200
- id: inv_nkechi
  customer: cus_nkechi
  subscription: sub_nkechi
  at: 2027-02-21T12:00:00Z
  status: paid
  lines:
  - id: line_nkechi
    description: Big Bowl plan
    amount: 5200
- id: inv_walt_prev
  customer: cus_walt
  subscription: sub_walt
  at: 2027-01-25T12:00:00Z
  status: paid
  lines:
  - id: line_walt_prev
    description: Big Bowl plan
    amount: 5200
- id: inv_walt
  customer: cus_walt
  subscription: sub_walt
  at: 2027-02-25T12:00:00Z
  status: paid
  lines:
  - id: line_walt
    description: Big Bowl plan
    amount: 5200
- id: inv_danny_prev
  customer: cus_danny
  subscription: sub_danny
  at: 2027-02-03T12:00:00Z
  status: paid
  lines:
  - id: line_danny_prev
    description: Small Bowl plan
    amount: 2900
- id: inv_danny
  customer: cus_danny
  subscription: sub_danny
  at: 2027-03-03T12:00:00Z
  status: paid
  lines:
  - id: line_danny
    description: Small Bowl plan
    amount: 2900
