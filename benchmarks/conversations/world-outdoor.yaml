now: 2026-10-14T15:00:00Z
customers:
- id: cus_hannah
  name: Hannah Brekke
  email: hannah.brekke@example.com
  region: US
  marketing: true
- id: cus_diego
  name: Diego Salcedo
  email: diego.salcedo@example.com
  region: US
  marketing: true
- id: cus_ruth
  name: Ruth Abernathy
  email: ruth.abernathy@example.com
  region: US
  marketing: true
  tier: vip
- id: cus_kwame
  name: Kwame Asante
  email: kwame.asante@example.com
  region: US
  marketing: true
- id: cus_mei
  name: Mei Tanaka
  email: mei.tanaka@example.com
  region: US
  marketing: true
- id: cus_owen
  name: Owen Pritchard
  email: owen.pritchard@example.com
  region: US
  marketing: true
- id: cus_fatima
  name: Fatima Rahimi
  email: fatima.rahimi@example.com
  region: US
  marketing: true
- id: cus_cal
  name: Cal Jorgensen
  email: cal.jorgensen@example.com
  region: US
  marketing: true
- id: cus_ingrid
  name: Ingrid Vos
  email: ingrid.vos@example.com
  region: EU
  marketing: true
- id: cus_travis
  name: Travis Boone
  email: travis.boone@example.com
  region: US
  marketing: true
- id: cus_lorraine
  name: Lorraine Dubicki
  email: lorraine.dubicki@example.com
  region: US
  marketing: true
- id: cus_arjun
  name: Arjun Mehra
  email: arjun.mehra@example.com
  region: US
  marketing: true
products:
- name: Ridgeline Rain Jacket
  price: 12900
  description: Waterproof to 20,000 mm, with taped seams and pit zips. Weighs 310 g.
  variants:
  - option: S
    stock: 25
  - option: M
    stock: 9
  - option: L
    stock: 34
  - option: XL
    stock: 0
    restock: 2026-11-05
- name: Alder Fleece Pullover
  price: 5800
  description: Midweight quarter-zip in recycled polyester. Machine wash cold.
  variants:
  - option: S
    stock: 29
  - option: M
    stock: 21
  - option: L
    stock: 35
  - option: XL
    stock: 19
- name: Merino Hiking Socks
  price: 1800
  description: One pair of cushioned crew socks, 68% merino wool.
  variants:
  - option: S
    stock: 24
  - option: M
    stock: 31
  - option: L
    stock: 25
- name: Switchback Trail Pants
  price: 6900
  description: Quick-drying stretch nylon with a zipped thigh pocket.
  variants:
  - option: '30'
    stock: 26
  - option: '32'
    stock: 30
  - option: '34'
    stock: 11
  - option: '36'
    stock: 0
    restock: 2026-10-29
- name: Granite Hiking Boots
  price: 14900
  description: Waterproof leather mid boots with a lugged rubber sole.
  variants:
  - option: '8'
    stock: 37
  - option: '9'
    stock: 21
  - option: '10'
    stock: 40
  - option: '11'
    stock: 26
- name: Firefly Headlamp
  price: 3400
  description: 400 lumens, recharges by USB-C, with a red night mode.
  stock: 40
- name: Summit Water Bottle
  price: 2400
  description: Insulated steel, 32 oz. Dishwasher safe.
  variants:
  - option: Blue
    stock: 13
  - option: Green
    stock: 25
  - option: Orange
    stock: 22
- name: Pocket Camp Stove
  price: 4500
  description: Folding canister stove with a push-button igniter. Fuel is not included.
  stock: 40
- name: Larch Tent
  price: 24900
  description: Freestanding three-season tent for two, with two doors. Packed weight 1.9 kg.
  stock: 40
- name: Drift Sleeping Pad
  price: 7900
  description: Inflatable pad with an R-value of 4.2 and a pump sack.
  variants:
  - option: Regular
    stock: 30
  - option: Long
    stock: 11
- name: Carbon Trekking Poles
  price: 6400
  description: A pair of folding poles with cork grips.
  stock: 40
- name: Wool Beanie
  price: 2200
  description: Rib-knit lambswool, one size.
  variants:
  - option: Charcoal
    stock: 20
  - option: Rust
    stock: 25
  - option: Mustard
    stock: 27
- name: Mesa Sun Hoodie
  price: 2900
  description: UPF 50 hooded shirt in last season's color.
  tags:
  - final_sale
  variants:
  - option: M
    stock: 31
  - option: L
    stock: 13
- name: Titanium Mug
  price: 2600
  description: Single-wall 450 ml mug with folding handles.
  stock: 0
- name: Scout Daypack
  price: 5500
  description: 22 liters, with a hydration sleeve and hip belt.
  variants:
  - option: Black
    stock: 26
  - option: Moss
    stock: 18
discounts:
- code: TRAIL15
  percent: 15
  ends: 2026-12-31T12:00:00Z
- code: GEAR20
  amount: 2000
  minimum: 15000
- code: SUMMER10
  percent: 10
  ends: 2026-08-31T12:00:00Z
plans:
- name: Day Hiker
  price: 1900
- name: Trekker
  price: 3400
- name: Basecamp
  price: 4900
orders:
- id: ORD-31478
  customer: cus_hannah
  placed: 2026-10-13T09:07:00Z
  total: 11800
  shipping: 0
  address: 418 Juniper Lane, Duluth, MN 55803
  items:
  - name: Alder Fleece Pullover
    price: 5800
    option: M
  - name: Merino Hiking Socks
    price: 1800
    quantity: 2
    option: M
  - name: Summit Water Bottle
    price: 2400
    option: Blue
  status: processing
- id: ORD-30912
  customer: cus_hannah
  placed: 2026-09-28T09:01:00Z
  total: 9100
  shipping: 0
  address: 418 Juniper Lane, Duluth, MN 55803
  items:
  - name: Switchback Trail Pants
    price: 6900
    option: '32'
  - name: Wool Beanie
    price: 2200
    option: Rust
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: '9400111899223325437138'
    shipped: 2026-09-29T09:01:00Z
    expected: 2026-10-03T12:00:00Z
    last_scan: 2026-10-03T12:00:00Z
    delivered: 2026-10-03T12:00:00Z
- id: ORD-27140
  customer: cus_hannah
  placed: 2026-06-05T09:05:00Z
  total: 24900
  shipping: 0
  address: 418 Juniper Lane, Duluth, MN 55803
  items:
  - name: Larch Tent
    price: 24900
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: '9400111899223362485469'
    shipped: 2026-06-06T09:05:00Z
    expected: 2026-06-10T12:00:00Z
    last_scan: 2026-06-10T12:00:00Z
    delivered: 2026-06-10T12:00:00Z
- id: ORD-31302
  customer: cus_diego
  placed: 2026-10-09T09:57:00Z
  total: 16700
  shipping: 0
  address: 2250 Mesa Vista Drive, Flagstaff, AZ 86001
  items:
  - name: Granite Hiking Boots
    price: 14900
    option: '10'
  - name: Merino Hiking Socks
    price: 1800
    option: L
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: '9400111899223347276374'
    shipped: 2026-10-10T09:57:00Z
    expected: 2026-10-16T12:00:00Z
    last_scan: 2026-10-13T12:00:00Z
- id: ORD-31065
  customer: cus_diego
  placed: 2026-10-03T09:57:00Z
  total: 8700
  shipping: 0
  address: 2250 Mesa Vista Drive, Flagstaff, AZ 86001
  items:
  - name: Firefly Headlamp
    price: 4200
  - name: Pocket Camp Stove
    price: 4500
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: '9400111899223373431268'
    shipped: 2026-10-04T09:57:00Z
    expected: 2026-10-07T12:00:00Z
    last_scan: 2026-10-07T12:00:00Z
    delivered: 2026-10-07T12:00:00Z
- id: ORD-29633
  customer: cus_ruth
  placed: 2026-08-25T09:55:00Z
  total: 19300
  shipping: 0
  address: 9 Orchard Hill Road, Stowe, VT 05672
  items:
  - name: Ridgeline Rain Jacket
    price: 12900
    option: M
  - name: Carbon Trekking Poles
    price: 6400
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: '774980363106'
    shipped: 2026-08-26T09:55:00Z
    expected: 2026-08-30T12:00:00Z
    last_scan: 2026-08-30T12:00:00Z
    delivered: 2026-08-30T12:00:00Z
- id: ORD-31520
  customer: cus_ruth
  placed: 2026-10-14T09:08:00Z
  total: 5200
  shipping: 600
  address: 9 Orchard Hill Road, Stowe, VT 05672
  items:
  - name: Wool Beanie
    price: 2200
    option: Charcoal
  - name: Summit Water Bottle
    price: 2400
    option: Green
  status: processing
- id: ORD-31349
  customer: cus_ruth
  placed: 2026-10-10T09:48:00Z
  total: 6100
  shipping: 600
  address: 9 Orchard Hill Road, Stowe, VT 05672
  items:
  - name: Scout Daypack
    price: 5500
    option: Black
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: '9400111899223343901182'
    shipped: 2026-10-11T09:48:00Z
    expected: 2026-10-17T12:00:00Z
    last_scan: 2026-10-13T12:00:00Z
- id: ORD-30927
  customer: cus_kwame
  placed: 2026-09-28T09:42:00Z
  total: 6100
  shipping: 600
  address: 731 Peachtree Court, Decatur, GA 30030
  items:
  - name: Scout Daypack
    price: 5500
    option: Moss
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: 1Z84W2E70366911631
    shipped: 2026-09-29T09:42:00Z
    expected: 2026-10-05T12:00:00Z
    last_scan: 2026-10-02T12:00:00Z
- id: ORD-30851
  customer: cus_kwame
  placed: 2026-09-26T09:01:00Z
  total: 8700
  shipping: 0
  address: 731 Peachtree Court, Decatur, GA 30030
  items:
  - name: Mesa Sun Hoodie
    price: 2900
    option: L
  - name: Alder Fleece Pullover
    price: 5800
    option: L
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: '774911500367'
    shipped: 2026-09-27T09:01:00Z
    expected: 2026-10-01T12:00:00Z
    last_scan: 2026-10-01T12:00:00Z
    delivered: 2026-10-01T12:00:00Z
- id: ORD-30866
  customer: cus_mei
  placed: 2026-09-26T09:11:00Z
  total: 14700
  shipping: 0
  address: 1604 Alder Street, Eugene, OR 97401
  items:
  - name: Ridgeline Rain Jacket
    price: 12900
    option: L
  - name: Merino Hiking Socks
    price: 1800
    option: S
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70334270334
    shipped: 2026-09-27T09:11:00Z
    expected: 2026-10-01T12:00:00Z
    last_scan: 2026-10-08T12:00:00Z
    delivered: 2026-10-08T12:00:00Z
- id: ORD-31491
  customer: cus_mei
  placed: 2026-10-13T09:30:00Z
  total: 32800
  shipping: 0
  address: 1604 Alder Street, Eugene, OR 97401
  items:
  - name: Larch Tent
    price: 24900
  - name: Drift Sleeping Pad
    price: 7900
    option: Regular
  status: processing
- id: ORD-31355
  customer: cus_owen
  placed: 2026-10-10T09:15:00Z
  total: 5100
  shipping: 600
  address: 56 Quarry Road, Boone, NC 28607
  items:
  - name: Pocket Camp Stove
    price: 4500
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: '9400111899223398797261'
    shipped: 2026-10-11T09:15:00Z
    expected: 2026-10-15T12:00:00Z
    last_scan: 2026-10-14T12:00:00Z
- id: ORD-30604
  customer: cus_owen
  placed: 2026-09-20T09:27:00Z
  total: 9300
  shipping: 0
  address: 56 Quarry Road, Boone, NC 28607
  items:
  - name: Switchback Trail Pants
    price: 6900
    option: '34'
  - name: Summit Water Bottle
    price: 2400
    option: Blue
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70318742486
    shipped: 2026-09-21T09:27:00Z
    expected: 2026-09-25T12:00:00Z
    last_scan: 2026-09-25T12:00:00Z
    delivered: 2026-09-25T12:00:00Z
  returns:
  - id: RET-30604
    items:
    - Switchback Trail Pants
    status: received
    at: 2026-10-09T12:00:00Z
- id: ORD-29287
  customer: cus_owen
  placed: 2026-08-15T09:26:00Z
  total: 6400
  shipping: 600
  address: 56 Quarry Road, Boone, NC 28607
  items:
  - name: Alder Fleece Pullover
    price: 5800
    option: XL
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: '9400111899223376198927'
    shipped: 2026-08-16T09:26:00Z
    expected: 2026-08-20T12:00:00Z
    last_scan: 2026-08-20T12:00:00Z
    delivered: 2026-08-20T12:00:00Z
- id: ORD-31188
  customer: cus_fatima
  placed: 2026-10-06T09:29:00Z
  total: 11300
  shipping: 0
  address: 88 Lakeview Terrace, Madison, WI 53703
  items:
  - name: Summit Water Bottle
    price: 2400
    option: Green
  - name: Drift Sleeping Pad
    price: 8900
    option: Long
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: '9400111899223341958964'
    shipped: 2026-10-07T09:29:00Z
    expected: 2026-10-10T12:00:00Z
    last_scan: 2026-10-10T12:00:00Z
    delivered: 2026-10-10T12:00:00Z
    items:
    - Summit Water Bottle
  - status: in_transit
    tracking:
      carrier: USPS
      number: '9400111899223345461473'
    shipped: 2026-10-07T09:29:00Z
    expected: 2026-10-19T12:00:00Z
    last_scan: 2026-10-13T12:00:00Z
    items:
    - Drift Sleeping Pad
- id: ORD-30745
  customer: cus_fatima
  placed: 2026-09-24T09:03:00Z
  total: 14900
  shipping: 0
  address: 88 Lakeview Terrace, Madison, WI 53703
  items:
  - name: Granite Hiking Boots
    price: 14900
    option: '8'
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70300467214
    shipped: 2026-09-25T09:03:00Z
    expected: 2026-09-29T12:00:00Z
    last_scan: 2026-09-29T12:00:00Z
    delivered: 2026-09-29T12:00:00Z
  returns:
  - id: RET-30745
    items:
    - Granite Hiking Boots
    status: open
    at: 2026-10-08T12:00:00Z
- id: ORD-31466
  customer: cus_cal
  placed: 2026-10-13T09:53:00Z
  total: 12500
  shipping: 0
  address: 3019 Bridger Avenue, Bozeman, MT 59715
  items:
  - name: Switchback Trail Pants
    price: 6900
    option: '32'
  - name: Firefly Headlamp
    price: 3400
  - name: Wool Beanie
    price: 2200
    option: Mustard
  status: processing
- id: ORD-31109
  customer: cus_cal
  placed: 2026-10-04T09:06:00Z
  total: 12800
  shipping: 0
  address: 3019 Bridger Avenue, Bozeman, MT 59715
  items:
  - name: Titanium Mug
    price: 2600
  - name: Summit Water Bottle
    price: 2400
    quantity: 2
    option: Orange
  - name: Merino Hiking Socks
    price: 1800
    quantity: 3
    option: M
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: '774992382238'
    shipped: 2026-10-05T09:06:00Z
    expected: 2026-10-09T12:00:00Z
    last_scan: 2026-10-09T12:00:00Z
    delivered: 2026-10-09T12:00:00Z
- id: ORD-29701
  customer: cus_ingrid
  placed: 2026-08-26T09:21:00Z
  total: 8900
  shipping: 900
  currency: EUR
  address: Lindenlaan 14, 3581 CK Utrecht, Netherlands
  items:
  - name: Alder Fleece Pullover
    price: 5800
    option: S
  - name: Wool Beanie
    price: 2200
    option: Rust
  shipments:
  - status: delivered
    tracking:
      carrier: DHL
      number: JD0146000035874003
    shipped: 2026-08-27T09:21:00Z
    expected: 2026-09-01T12:00:00Z
    last_scan: 2026-09-01T12:00:00Z
    delivered: 2026-09-01T12:00:00Z
- id: ORD-31260
  customer: cus_ingrid
  placed: 2026-10-08T09:37:00Z
  total: 7300
  shipping: 900
  currency: EUR
  address: Lindenlaan 14, 3581 CK Utrecht, Netherlands
  items:
  - name: Carbon Trekking Poles
    price: 6400
  shipments:
  - status: in_transit
    tracking:
      carrier: DHL
      number: JD0146000016934992
    shipped: 2026-10-09T09:37:00Z
    expected: 2026-10-20T12:00:00Z
    last_scan: 2026-10-13T12:00:00Z
- id: ORD-31274
  customer: cus_travis
  placed: 2026-10-08T09:49:00Z
  total: 14900
  shipping: 0
  address: 140 County Road 12, Salida, CO 81201
  items:
  - name: Granite Hiking Boots
    price: 14900
    option: '11'
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70308003326
    shipped: 2026-10-09T09:49:00Z
    expected: 2026-10-12T12:00:00Z
    last_scan: 2026-10-12T12:00:00Z
    delivered: 2026-10-12T12:00:00Z
- id: ORD-30980
  customer: cus_travis
  placed: 2026-09-30T09:53:00Z
  total: 7000
  shipping: 600
  address: 140 County Road 12, Salida, CO 81201
  items:
  - name: Carbon Trekking Poles
    price: 6400
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: '9400111899223334544134'
    shipped: 2026-10-01T09:53:00Z
    expected: 2026-10-07T12:00:00Z
    last_scan: 2026-10-13T12:00:00Z
- id: ORD-31433
  customer: cus_lorraine
  placed: 2026-10-12T09:05:00Z
  total: 6100
  shipping: 600
  address: 27 Maple Court, Erie, PA 16505
  items:
  - name: Scout Daypack
    price: 5500
    option: Black
  status: processing
- id: ORD-30688
  customer: cus_lorraine
  placed: 2026-09-22T09:20:00Z
  total: 6600
  shipping: 600
  address: 27 Maple Court, Erie, PA 16505
  items:
  - name: Firefly Headlamp
    price: 4200
  - name: Merino Hiking Socks
    price: 1800
    option: M
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z84W2E70362464903
    shipped: 2026-09-23T09:20:00Z
    expected: 2026-09-27T12:00:00Z
    last_scan: 2026-09-27T12:00:00Z
    delivered: 2026-09-27T12:00:00Z
- id: ORD-31390
  customer: cus_lorraine
  placed: 2026-10-11T09:50:00Z
  total: 6400
  shipping: 600
  address: 27 Maple Court, Erie, PA 16505
  items:
  - name: Alder Fleece Pullover
    price: 5800
    option: S
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: '9400111899223356917767'
    shipped: 2026-10-12T09:50:00Z
    expected: 2026-10-16T12:00:00Z
    last_scan: 2026-10-13T12:00:00Z
- id: ORD-31097
  customer: cus_arjun
  placed: 2026-10-04T09:30:00Z
  total: 12900
  shipping: 0
  address: 905 Pine Street, Apt 6, Seattle, WA 98101
  items:
  - name: Ridgeline Rain Jacket
    price: 12900
    option: S
  status: processing
- id: ORD-31221
  customer: cus_arjun
  placed: 2026-10-07T09:36:00Z
  total: 13100
  shipping: 0
  address: 905 Pine Street, Apt 6, Seattle, WA 98101
  items:
  - name: Pocket Camp Stove
    price: 4500
  - name: Wool Beanie
    price: 2200
    option: Charcoal
  - name: Carbon Trekking Poles
    price: 6400
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: '9400111899223383160009'
    shipped: 2026-10-08T09:36:00Z
    expected: 2026-10-12T12:00:00Z
    last_scan: 2026-10-12T12:00:00Z
    delivered: 2026-10-12T12:00:00Z
- id: ORD-29590
  customer: cus_arjun
  placed: 2026-08-23T09:10:00Z
  total: 3000
  shipping: 600
  address: 905 Pine Street, Apt 6, Seattle, WA 98101
  items:
  - name: Summit Water Bottle
    price: 2400
    option: Blue
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: '774988347231'
    shipped: 2026-08-24T09:10:00Z
    expected: 2026-08-28T12:00:00Z
    last_scan: 2026-08-28T12:00:00Z
    delivered: 2026-08-28T12:00:00Z
  claims:
  - items:
    - Summit Water Bottle
    at: 2026-08-31T12:00:00Z
payments:
- id: pay_31478
  customer: cus_hannah
  order: ORD-31478
  amount: 11800
  at: 2026-10-13T09:07:06Z
  card: '7488'
- id: pay_30912
  customer: cus_hannah
  order: ORD-30912
  amount: 9100
  at: 2026-09-28T09:01:06Z
  card: '7488'
- id: pay_27140
  customer: cus_hannah
  order: ORD-27140
  amount: 24900
  at: 2026-06-05T09:05:06Z
  card: '7488'
- id: pay_hannah_prev
  customer: cus_hannah
  invoice: inv_hannah_prev
  amount: 1900
  at: 2026-09-02T12:00:00Z
  card: '7488'
- id: pay_hannah
  customer: cus_hannah
  invoice: inv_hannah
  amount: 1900
  at: 2026-10-02T12:00:00Z
  card: '7488'
- id: pay_31302
  customer: cus_diego
  order: ORD-31302
  amount: 16700
  at: 2026-10-09T09:57:06Z
  card: '3118'
- id: pay_31065
  customer: cus_diego
  order: ORD-31065
  amount: 8700
  at: 2026-10-03T09:57:06Z
  card: '3118'
- id: pay_diego_prev
  customer: cus_diego
  invoice: inv_diego_prev
  amount: 3400
  at: 2026-09-11T12:00:00Z
  card: '3118'
- id: pay_diego
  customer: cus_diego
  invoice: inv_diego
  amount: 3400
  at: 2026-10-11T12:00:00Z
  card: '3118'
- id: pay_29633
  customer: cus_ruth
  order: ORD-29633
  amount: 19300
  at: 2026-08-25T09:55:06Z
  card: '6434'
- id: pay_31520
  customer: cus_ruth
  order: ORD-31520
  amount: 5200
  at: 2026-10-14T09:08:06Z
  card: '6434'
- id: pay_31349
  customer: cus_ruth
  order: ORD-31349
  amount: 6100
  at: 2026-10-10T09:48:06Z
  card: '6434'
- id: pay_ruth_prev
  customer: cus_ruth
  invoice: inv_ruth_prev
  amount: 1900
  at: 2026-07-20T12:00:00Z
  card: '6434'
- id: pay_ruth
  customer: cus_ruth
  invoice: inv_ruth
  amount: 1900
  at: 2026-08-20T12:00:00Z
  card: '6434'
- id: pay_30927
  customer: cus_kwame
  order: ORD-30927
  amount: 6100
  at: 2026-09-28T09:42:06Z
  card: '5808'
- id: pay_30851
  customer: cus_kwame
  order: ORD-30851
  amount: 8700
  at: 2026-09-26T09:01:06Z
  card: '5808'
- id: pay_kwame_prev
  customer: cus_kwame
  invoice: inv_kwame_prev
  amount: 3400
  at: 2026-09-09T12:00:00Z
  card: '5808'
- id: pay_kwame
  customer: cus_kwame
  invoice: inv_kwame
  amount: 3400
  at: 2026-10-09T12:00:00Z
  card: '5808'
  status: failed
- id: pay_30866
  customer: cus_mei
  order: ORD-30866
  amount: 14700
  at: 2026-09-26T09:11:06Z
  card: '8696'
- id: pay_31491
  customer: cus_mei
  order: ORD-31491
  amount: 32800
  at: 2026-10-13T09:30:06Z
  card: '8696'
- id: pay_mei_prev
  customer: cus_mei
  invoice: inv_mei_prev
  amount: 1900
  at: 2026-08-27T12:00:00Z
  card: '8696'
- id: pay_mei
  customer: cus_mei
  invoice: inv_mei
  amount: 1900
  at: 2026-09-27T12:00:00Z
  card: '8696'
- id: pay_31355
  customer: cus_owen
  order: ORD-31355
  amount: 5100
  at: 2026-10-10T09:15:06Z
  card: '7081'
- id: pay_31355b
  customer: cus_owen
  order: ORD-31355
  amount: 5100
  at: 2026-10-10T09:15:11Z
  card: '7081'
- id: pay_30604
  customer: cus_owen
  order: ORD-30604
  amount: 9300
  at: 2026-09-20T09:27:06Z
  card: '7081'
- id: pay_29287
  customer: cus_owen
  order: ORD-29287
  amount: 6400
  at: 2026-08-15T09:26:06Z
  card: '7081'
- id: pay_31188
  customer: cus_fatima
  order: ORD-31188
  amount: 11300
  at: 2026-10-06T09:29:06Z
  card: '6927'
- id: pay_30745
  customer: cus_fatima
  order: ORD-30745
  amount: 14900
  at: 2026-09-24T09:03:06Z
  card: '6927'
- id: pay_fatima_prev
  customer: cus_fatima
  invoice: inv_fatima_prev
  amount: 4900
  at: 2026-09-05T12:00:00Z
  card: '6927'
- id: pay_fatima
  customer: cus_fatima
  invoice: inv_fatima
  amount: 4900
  at: 2026-10-05T12:00:00Z
  card: '6927'
- id: pay_31466
  customer: cus_cal
  order: ORD-31466
  amount: 12500
  at: 2026-10-13T09:53:06Z
  card: '3152'
- id: pay_31109
  customer: cus_cal
  order: ORD-31109
  amount: 12800
  at: 2026-10-04T09:06:06Z
  card: '3152'
- id: pay_cal_prev
  customer: cus_cal
  invoice: inv_cal_prev
  amount: 1900
  at: 2026-08-22T12:00:00Z
  card: '3152'
- id: pay_cal
  customer: cus_cal
  invoice: inv_cal
  amount: 1900
  at: 2026-09-22T12:00:00Z
  card: '3152'
- id: pay_29701
  customer: cus_ingrid
  order: ORD-29701
  amount: 8900
  currency: EUR
  at: 2026-08-26T09:21:06Z
  card: '9424'
- id: pay_31260
  customer: cus_ingrid
  order: ORD-31260
  amount: 7300
  currency: EUR
  at: 2026-10-08T09:37:06Z
  card: '9424'
- id: pay_31274
  customer: cus_travis
  order: ORD-31274
  amount: 14900
  at: 2026-10-08T09:49:06Z
  card: '6170'
- id: pay_31274b
  customer: cus_travis
  order: ORD-31274
  amount: 14900
  at: 2026-10-08T09:49:11Z
  card: '6170'
- id: pay_30980
  customer: cus_travis
  order: ORD-30980
  amount: 7000
  at: 2026-09-30T09:53:06Z
  card: '6170'
- id: pay_31433
  customer: cus_lorraine
  order: ORD-31433
  amount: 6100
  at: 2026-10-12T09:05:06Z
  card: '9917'
- id: pay_30688
  customer: cus_lorraine
  order: ORD-30688
  amount: 6600
  at: 2026-09-22T09:20:06Z
  card: '9917'
- id: pay_31390
  customer: cus_lorraine
  order: ORD-31390
  amount: 6400
  at: 2026-10-11T09:50:06Z
  card: '9917'
- id: pay_31390h
  customer: cus_lorraine
  order: ORD-31390
  amount: 6400
  at: 2026-10-11T09:50:02Z
  card: '9917'
  status: authorised
- id: pay_lorraine_prev
  customer: cus_lorraine
  invoice: inv_lorraine_prev
  amount: 3400
  at: 2026-09-12T12:00:00Z
  card: '9917'
- id: pay_lorraine
  customer: cus_lorraine
  invoice: inv_lorraine
  amount: 3400
  at: 2026-10-12T12:00:00Z
  card: '9917'
- id: pay_31097
  customer: cus_arjun
  order: ORD-31097
  amount: 12900
  at: 2026-10-04T09:30:06Z
  card: '5539'
- id: pay_31221
  customer: cus_arjun
  order: ORD-31221
  amount: 13100
  at: 2026-10-07T09:36:06Z
  card: '5539'
- id: pay_29590
  customer: cus_arjun
  order: ORD-29590
  amount: 3000
  at: 2026-08-23T09:10:06Z
  card: '5539'
subscriptions:
- id: sub_hannah
  customer: cus_hannah
  plan: Day Hiker
  status: active
  renews: 2026-11-02T12:00:00Z
- id: sub_diego
  customer: cus_diego
  plan: Trekker
  status: active
  renews: 2026-11-11T12:00:00Z
- id: sub_ruth
  customer: cus_ruth
  plan: Day Hiker
  status: paused
  renews: 2026-11-20T12:00:00Z
- id: sub_kwame
  customer: cus_kwame
  plan: Trekker
  status: past_due
  renews: 2026-11-09T12:00:00Z
- id: sub_mei
  customer: cus_mei
  plan: Day Hiker
  status: active
  renews: 2026-10-27T12:00:00Z
  cancels: 2026-10-27T12:00:00Z
- id: sub_fatima
  customer: cus_fatima
  plan: Basecamp
  status: active
  renews: 2026-11-05T12:00:00Z
- id: sub_cal
  customer: cus_cal
  plan: Day Hiker
  status: active
  renews: 2026-10-22T12:00:00Z
- id: sub_lorraine
  customer: cus_lorraine
  plan: Trekker
  status: active
  renews: 2026-11-12T12:00:00Z
invoices:
- id: inv_hannah_prev
  customer: cus_hannah
  subscription: sub_hannah
  at: 2026-09-02T12:00:00Z
  status: paid
  lines:
  - id: line_hannah_prev
    description: Day Hiker plan
    amount: 1900
- id: inv_hannah
  customer: cus_hannah
  subscription: sub_hannah
  at: 2026-10-02T12:00:00Z
  status: paid
  lines:
  - id: line_hannah
    description: Day Hiker plan
    amount: 1900
- id: inv_diego_prev
  customer: cus_diego
  subscription: sub_diego
  at: 2026-09-11T12:00:00Z
  status: paid
  lines:
  - id: line_diego_prev
    description: Trekker plan
    amount: 3400
- id: inv_diego
  customer: cus_diego
  subscription: sub_diego
  at: 2026-10-11T12:00:00Z
  status: paid
  lines:
  - id: line_diego
    description: Trekker plan
    amount: 3400
- id: inv_ruth_prev
  customer: cus_ruth
  subscription: sub_ruth
  at: 2026-07-20T12:00:00Z
  status: paid
  lines:
  - id: line_ruth_prev
    description: Day Hiker plan
    amount: 1900
- id: inv_ruth
  customer: cus_ruth
  subscription: sub_ruth
  at: 2026-08-20T12:00:00Z
  status: paid
  lines:
  - id: line_ruth
    description: Day Hiker plan
    amount: 1900
- id: inv_kwame_prev
  customer: cus_kwame
  subscription: sub_kwame
  at: 2026-09-09T12:00:00Z
  status: paid
  lines:
  - id: line_kwame_prev
    description: Trekker plan
    amount: 3400
- id: inv_kwame
  customer: cus_kwame
  subscription: sub_kwame
  at: 2026-10-09T12:00:00Z
  status: open
  lines:
  - id: line_kwame
    description: Trekker plan
    amount: 3400
- id: inv_mei_prev
  customer: cus_mei
  subscription: sub_mei
  at: 2026-08-27T12:00:00Z
  status: paid
  lines:
  - id: line_mei_prev
    description: Day Hiker plan
    amount: 1900
- id: inv_mei
  customer: cus_mei
  subscription: sub_mei
  at: 2026-09-27T12:00:00Z
  status: paid
  lines:
  - id: line_mei
    description: Day Hiker plan
    amount: 1900
- id: inv_fatima_prev
  customer: cus_fatima
  subscription: sub_fatima
  at: 2026-09-05T12:00:00Z
  status: paid
  lines:
  - id: line_fatima_prev
    description: Basecamp plan
    amount: 4900
- id: inv_fatima
  customer: cus_fatima
  subscription: sub_fatima
  at: 2026-10-05T12:00:00Z
  status: paid
  lines:
  - id: line_fatima
    description: Basecamp plan
    amount: 4900
- id: inv_cal_prev
  customer: cus_cal
  subscription: sub_cal
  at: 2026-08-22T12:00:00Z
  status: paid
  lines:
  - id: line_cal_prev
    description: Day Hiker plan
    amount: 1900
- id: inv_cal
  customer: cus_cal
  subscription: sub_cal
  at: 2026-09-22T12:00:00Z
  status: paid
  lines:
  - id: line_cal
    description: Day Hiker plan
    amount: 1900
- id: inv_lorraine_prev
  customer: cus_lorraine
  subscription: sub_lorraine
  at: 2026-09-12T12:00:00Z
  status: paid
  lines:
  - id: line_lorraine_prev
    description: Trekker plan
    amount: 3400
- id: inv_lorraine
  customer: cus_lorraine
  subscription: sub_lorraine
  at: 2026-10-12T12:00:00Z
  status: paid
  lines:
  - id: line_lorraine
    description: Trekker plan
    amount: 3400
