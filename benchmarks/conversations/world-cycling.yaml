# A bicycle gear and clothing shop with a nutrition subscription. Every person and address is invented.
now: 2027-06-23T15:00:00Z
customers:
- {id: cus_831, name: Garrett Solheimer, email: garrett.solheimer@example.com, region: US, marketing: true}
- {id: cus_832, name: Noor Ellingsby, email: noor.ellingsby@example.net, region: US, marketing: true}
- {id: cus_833, name: Alistair Penhallick, email: alistair.penhallick@example.org, region: US, marketing: true, tier: vip}
- {id: cus_834, name: Dante Ruggerman, email: dante.ruggerman@example.com, region: US, marketing: true}
- {id: cus_835, name: Carys Whitlocke, email: carys.whitlocke@example.net, region: US, marketing: true}
- {id: cus_836, name: Hank Dobrowell, email: hank.dobrowell@example.org, region: US, marketing: true}
- {id: cus_837, name: Mei Larrabee, email: mei.larrabee@example.com, region: US, marketing: true}
- {id: cus_838, name: Jamal Corriveaux, email: jamal.corriveaux@example.net, region: US, marketing: true}
- {id: cus_839, name: Ingrid Tallowfield, email: ingrid.tallowfield@example.org, region: US, marketing: true}
- {id: cus_840, name: Rafe Quintrell, email: rafe.quintrell@example.com, region: US, marketing: true}
- {id: cus_841, name: Paloma Eastwick, email: paloma.eastwick@example.net, region: US, marketing: true}
- {id: cus_842, name: Iker Zabalondo, email: iker.zabalondo@example.org, region: EU, marketing: true}
- {id: cus_843, name: Torben Achenwald, email: torben.achenwald@example.com, region: EU, marketing: true}
- {id: cus_844, name: Gaspard Lemonnet, email: gaspard.lemonnet@example.net, region: EU, marketing: true}
- {id: cus_845, name: Duarte Figueiral, email: duarte.figueiral@example.org, region: EU, marketing: true}
- {id: cus_846, name: Chiara Bergamelli, email: chiara.bergamelli@example.com, region: EU, marketing: true}
- {id: cus_847, name: Wouter Dijkgraven, email: wouter.dijkgraven@example.net, region: EU, marketing: true}
products:
- name: Road Helmet
  price: 8900
  description: Helmet with MIPS and 22 vents. Weighs 265 g in Medium.
  variants:
  - {option: Small, stock: 40}
  - {option: Medium, stock: 20}
  - {option: Large, stock: 51}
- name: Bib Shorts
  price: 7400
  description: Padded cycling shorts with mesh straps.
  variants:
  - {option: Small, stock: 12}
  - {option: Medium, stock: 16}
  - {option: Large, stock: 32}
  - {option: XL, stock: 0, restock: 2027-07-19}
- name: Summer Jersey
  price: 5200
  description: Short-sleeve top with three rear pockets. UPF 40.
  variants:
  - {option: Small, stock: 28}
  - {option: Medium, stock: 51}
  - {option: Large, stock: 40}
  - {option: XL, stock: 42}
- name: Rain Jacket
  price: 9600
  description: Packable shell with taped seams, waterproof to 15,000 mm.
  variants:
  - {option: Orange, stock: 43}
  - {option: Black, stock: 41}
  - {option: Yellow, stock: 0, restock: 2027-08-03}
- name: Gel Gloves
  price: 2400
  description: Fingerless padded mitts.
  variants:
  - {option: Small, stock: 36}
  - {option: Medium, stock: 29}
  - {option: Large, stock: 23}
- name: Merino Socks
  price: 1400
  description: One pair of mid-calf socks.
  variants:
  - {option: White, stock: 22}
  - {option: Black, stock: 19}
  - {option: Teal, stock: 11}
- {name: Front Light, price: 4500, description: USB-C headlight of 900 lumens. Runs 14 hours on low., stock: 22}
- {name: Rear Light, price: 2200, description: Red USB-C tail light with a brake sensor., stock: 20}
- {name: Floor Pump, price: 4800, description: 'Steel pump with a gauge, for Presta and Schrader valves. Up to 160 psi.', stock: 43}
- {name: Inner Tube, price: 800, description: 'Butyl tube, 700x25-32c, with a 60 mm Presta valve.', stock: 41}
- {name: Multi-Tool, price: 2700, description: 'Folding tool with 17 functions, including a chain breaker.', stock: 35}
- {name: U-Lock, price: 5600, description: Hardened 14 mm steel shackle with two keys. Weighs 2.9 lb., stock: 35}
- name: Water Bottle
  price: 1000
  description: Squeeze bottle. Holds 24 oz.
  variants:
  - {option: Clear, stock: 32}
  - {option: Red, stock: 32}
  - {option: Blue, stock: 17}
- {name: GPS Computer, price: 17900, description: Bike computer with maps and a 20-hour battery., stock: 47}
- {name: Saddle Bag, price: 2100, description: Under-seat pack of 0.8 liters., stock: 0, restock: 2027-07-11}
- {name: Sunglasses, price: 5800, description: Wraparound glasses with a photochromic lens., stock: 57}
- name: Team Cap
  price: 1200
  description: Cotton cap in last season's team colors.
  tags: [final_sale]
  stock: 14
- {name: Chain Lube, price: 1100, description: Wax lubricant for dry weather. 4 oz., stock: 31}
- name: Handlebar Tape
  price: 2600
  description: Cushioned wrap with end plugs, enough for one bike.
  variants:
  - {option: Black, stock: 17}
  - {option: Tan, stock: 55}
- name: Pannier
  price: 4900
  description: Waterproof roll-top rack bag. Holds 23 litres.
  currency: EUR
  variants:
  - {option: Green, stock: 57}
  - {option: Grey, stock: 27}
- {name: Brass Bell, price: 1500, description: Bell for bars of 22 to 32 mm., currency: EUR, stock: 23}
- {name: Mudguard Set, price: 3500, description: Front and rear guards for tyres up to 42 mm., currency: EUR, stock: 46}
- name: Wind Vest
  price: 4400
  description: Light sleeveless gilet with a mesh back.
  currency: EUR
  variants:
  - {option: S, stock: 23}
  - {option: M, stock: 6}
  - {option: L, stock: 50}
- {name: Clipless Pedals, price: 7900, description: Dual-sided pedals with cleats. 340 g a pair., currency: EUR, stock: 24}
- {name: Arm Warmers, price: 2000, description: One pair of fleece-lined sleeves., currency: EUR, stock: 10}
- {name: Tyre Levers, price: 600, description: 'Three nylon levers, sold as one set.', currency: EUR, stock: 7}
discounts:
- {code: PELOTON10, percent: 10}
- {code: CLUB12, amount: 1200, minimum: 6000, ends: !!timestamp '2027-08-22T12:00:00Z'}
- {code: BIGRIDE20, percent: 20, minimum: 20000, ends: !!timestamp '2027-07-23T12:00:00Z'}
- {code: THAW15, percent: 15, ends: !!timestamp '2027-04-30T12:00:00Z'}
orders:
- id: ORD-86876
  customer: cus_831
  placed: 2027-06-19T10:00:00Z
  status: shipped
  total: 17900
  shipping: 0
  address: 312 Switchback Road, Golden, CO 80401
  country: US
  items:
  - {name: GPS Computer, price: 17900, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: UPS, number: 1Z57R8V01368416827}
    shipped: 2027-06-20T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-25T18:00:00Z
- id: ORD-86629
  customer: cus_831
  placed: 2027-06-11T10:00:00Z
  status: delivered
  total: 13200
  shipping: 0
  address: 312 Switchback Road, Golden, CO 80401
  country: US
  items:
  - {name: Summer Jersey, price: 5200, quantity: 1, option: Medium}
  - {name: Inner Tube, price: 800, quantity: 4}
  - {name: Floor Pump, price: 4800, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "785197659661"
    shipped: 2027-06-12T07:00:00Z
    expected: 2027-06-15T18:00:00Z
    delivered: 2027-06-15T13:00:00Z
- id: ORD-87002
  customer: cus_831
  placed: 2027-06-23T14:47:00Z
  status: processing
  total: 7300
  shipping: 700
  address: 312 Switchback Road, Golden, CO 80401
  country: US
  items:
  - {name: Gel Gloves, price: 2400, quantity: 1, option: Large}
  - {name: Merino Socks, price: 1400, quantity: 3, option: Black}
- id: ORD-86724
  customer: cus_832
  placed: 2027-06-14T10:00:00Z
  status: delivered
  total: 13300
  shipping: 0
  address: 77 Trolley Street, Apt 9, Portland, OR 97214
  country: US
  items:
  - {name: U-Lock, price: 5600, quantity: 1}
  - {name: Front Light, price: 5500, quantity: 1}
  - {name: Rear Light, price: 2200, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899229690727673"
    shipped: 2027-06-15T07:00:00Z
    expected: 2027-06-18T18:00:00Z
    delivered: 2027-06-18T13:00:00Z
- id: ORD-86849
  customer: cus_832
  placed: 2027-06-18T10:00:00Z
  status: shipped
  total: 9600
  shipping: 0
  address: 77 Trolley Street, Apt 9, Portland, OR 97214
  country: US
  items:
  - {name: Rain Jacket, price: 9600, quantity: 1, option: Orange}
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400111899228921380427"
    shipped: 2027-06-19T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-24T18:00:00Z
- id: ORD-87005
  customer: cus_832
  placed: 2027-06-23T14:39:00Z
  status: processing
  total: 3800
  shipping: 700
  address: 77 Trolley Street, Apt 9, Portland, OR 97214
  country: US
  items:
  - {name: Water Bottle, price: 1000, quantity: 2, option: Clear}
  - {name: Chain Lube, price: 1100, quantity: 1}
- id: ORD-85270
  customer: cus_833
  placed: 2027-04-28T10:00:00Z
  status: delivered
  total: 15400
  shipping: 0
  address: 1500 Vineyard Crest, Healdsburg, CA 95448
  country: US
  items:
  - {name: Rain Jacket, price: 9600, quantity: 1, option: Black}
  - {name: Sunglasses, price: 5800, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V04277060150}
    shipped: 2027-04-29T07:00:00Z
    expected: 2027-05-02T18:00:00Z
    delivered: 2027-05-02T13:00:00Z
- id: ORD-87007
  customer: cus_833
  placed: 2027-06-23T14:36:00Z
  status: processing
  total: 20500
  shipping: 0
  address: 1500 Vineyard Crest, Healdsburg, CA 95448
  country: US
  items:
  - {name: GPS Computer, price: 17900, quantity: 1}
  - {name: Handlebar Tape, price: 2600, quantity: 1, option: Black}
- id: ORD-86791
  customer: cus_833
  placed: 2027-06-16T10:00:00Z
  status: delivered
  total: 8600
  shipping: 0
  address: 1500 Vineyard Crest, Healdsburg, CA 95448
  country: US
  items:
  - {name: Bib Shorts, price: 7400, quantity: 1, option: Large}
  - {name: Team Cap, price: 1200, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V06407450648}
    shipped: 2027-06-17T07:00:00Z
    expected: 2027-06-20T18:00:00Z
    delivered: 2027-06-20T13:00:00Z
- id: ORD-86575
  customer: cus_834
  placed: 2027-06-09T10:00:00Z
  status: shipped
  total: 5800
  shipping: 700
  address: 2846 Foundry Avenue, Pittsburgh, PA 15203
  country: US
  items:
  - {name: Inner Tube, price: 800, quantity: 3}
  - {name: Multi-Tool, price: 2700, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "782645399134"
    shipped: 2027-06-10T07:00:00Z
    last_scan: 2027-06-13T08:00:00Z
    expected: 2027-06-15T18:00:00Z
- id: ORD-86297
  customer: cus_834
  placed: 2027-05-31T10:00:00Z
  status: delivered
  total: 8900
  shipping: 0
  address: 2846 Foundry Avenue, Pittsburgh, PA 15203
  country: US
  items:
  - {name: Road Helmet, price: 8900, quantity: 1, option: Large}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899221374248381"
    shipped: 2027-06-01T07:00:00Z
    expected: 2027-06-05T18:00:00Z
    delivered: 2027-06-05T13:00:00Z
  returns:
  - id: RMA-6297
    items: [Road Helmet]
    status: received
    at: 2027-06-20T10:00:00Z
- id: ORD-86608
  customer: cus_835
  placed: 2027-06-10T10:00:00Z
  status: shipped
  total: 7400
  shipping: 0
  address: 95 Bluebonnet Pass, Austin, TX 78745
  country: US
  items:
  - {name: Bib Shorts, price: 7400, quantity: 1, option: Small}
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400111899225346291790"
    shipped: 2027-06-11T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-16T18:00:00Z
- id: ORD-86702
  customer: cus_835
  placed: 2027-06-13T10:00:00Z
  status: delivered
  total: 14000
  shipping: 0
  address: 95 Bluebonnet Pass, Austin, TX 78745
  country: US
  items:
  - {name: Road Helmet, price: 8900, quantity: 1, option: Small}
  - {name: Saddle Bag, price: 2100, quantity: 1}
  - {name: Water Bottle, price: 1000, quantity: 3, option: Red}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899221584094796"
    shipped: 2027-06-14T07:00:00Z
    expected: 2027-06-17T18:00:00Z
    delivered: 2027-06-17T13:00:00Z
- id: ORD-87013
  customer: cus_835
  placed: 2027-06-23T14:30:00Z
  status: processing
  total: 11000
  shipping: 0
  address: 95 Bluebonnet Pass, Austin, TX 78745
  country: US
  items:
  - {name: Summer Jersey, price: 5200, quantity: 1, option: Small}
  - {name: Sunglasses, price: 5800, quantity: 1}
- id: ORD-85681
  customer: cus_836
  placed: 2027-05-11T10:00:00Z
  status: delivered
  total: 7000
  shipping: 0
  address: 4 Covered Bridge Lane, Keene, NH 03431
  country: US
  items:
  - {name: Floor Pump, price: 4800, quantity: 1}
  - {name: Rear Light, price: 2200, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "781482995482"
    shipped: 2027-05-12T07:00:00Z
    expected: 2027-05-15T18:00:00Z
    delivered: 2027-05-15T13:00:00Z
- id: ORD-86860
  customer: cus_836
  placed: 2027-06-18T10:00:00Z
  status: shipped
  total: 6300
  shipping: 700
  address: 4 Covered Bridge Lane, Keene, NH 03431
  country: US
  items:
  - {name: U-Lock, price: 5600, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: UPS, number: 1Z57R8V09234145445}
    shipped: 2027-06-19T07:00:00Z
    last_scan: 2027-06-21T08:00:00Z
    expected: 2027-06-25T18:00:00Z
- id: ORD-86396
  customer: cus_836
  placed: 2027-06-03T10:00:00Z
  status: delivered
  total: 5600
  shipping: 0
  address: 4 Covered Bridge Lane, Keene, NH 03431
  country: US
  items:
  - {name: Gel Gloves, price: 2400, quantity: 1, option: Medium}
  - {name: Multi-Tool, price: 3200, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V07405276222}
    shipped: 2027-06-04T07:00:00Z
    expected: 2027-06-07T18:00:00Z
    delivered: 2027-06-07T13:00:00Z
  returns:
  - id: RMA-6396
    items: [Gel Gloves]
    status: open
    at: 2027-06-20T10:00:00Z
- id: ORD-86769
  customer: cus_837
  placed: 2027-06-15T10:00:00Z
  status: delivered
  total: 19900
  shipping: 0
  address: 630 Lakefront Drive, Traverse City, MI 49684
  country: US
  items:
  - {name: GPS Computer, price: 19900, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "781493314381"
    shipped: 2027-06-16T07:00:00Z
    expected: 2027-06-19T18:00:00Z
    delivered: 2027-06-19T13:00:00Z
- id: ORD-86925
  customer: cus_837
  placed: 2027-06-20T10:00:00Z
  status: shipped
  total: 6600
  shipping: 0
  address: 630 Lakefront Drive, Traverse City, MI 49684
  country: US
  items:
  - {name: Summer Jersey, price: 5200, quantity: 1, option: Small}
  - {name: Merino Socks, price: 1400, quantity: 1, option: Teal}
  shipments:
  - status: in_transit
    tracking: {carrier: UPS, number: 1Z57R8V07826500823}
    shipped: 2027-06-21T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-26T18:00:00Z
- id: ORD-86182
  customer: cus_837
  placed: 2027-05-27T10:00:00Z
  status: delivered
  total: 6900
  shipping: 0
  address: 630 Lakefront Drive, Traverse City, MI 49684
  country: US
  items:
  - {name: Sunglasses, price: 5800, quantity: 1}
  - {name: Chain Lube, price: 1100, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V03698786806}
    shipped: 2027-05-28T07:00:00Z
    expected: 2027-05-31T18:00:00Z
    delivered: 2027-05-31T13:00:00Z
  returns:
  - id: RMA-6182
    items: [Sunglasses]
    status: received
    at: 2027-06-20T10:00:00Z
- id: ORD-86834
  customer: cus_838
  placed: 2027-06-17T10:00:00Z
  status: delivered
  total: 7200
  shipping: 0
  address: 1188 Trailhead Way, Bentonville, AR 72712
  country: US
  items:
  - {name: Gel Gloves, price: 2400, quantity: 1, option: Medium}
  - {name: Rear Light, price: 2200, quantity: 1}
  - {name: Handlebar Tape, price: 2600, quantity: 1, option: Tan}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "788019123884"
    shipped: 2027-06-18T07:00:00Z
    expected: 2027-06-21T18:00:00Z
    delivered: 2027-06-21T13:00:00Z
- id: ORD-84975
  customer: cus_838
  placed: 2027-04-18T10:00:00Z
  status: delivered
  total: 1700
  shipping: 700
  address: 1188 Trailhead Way, Bentonville, AR 72712
  country: US
  items:
  - {name: Water Bottle, price: 1000, quantity: 1, option: Blue}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V03729080696}
    shipped: 2027-04-19T07:00:00Z
    expected: 2027-04-22T18:00:00Z
    delivered: 2027-04-22T13:00:00Z
  claims:
  - items: [Water Bottle]
    at: 2027-04-26T10:00:00Z
- id: ORD-87022
  customer: cus_838
  placed: 2027-06-23T14:11:00Z
  status: processing
  total: 10500
  shipping: 0
  address: 1188 Trailhead Way, Bentonville, AR 72712
  country: US
  items:
  - {name: Road Helmet, price: 8900, quantity: 1, option: Medium}
  - {name: Inner Tube, price: 800, quantity: 2}
- id: ORD-86465
  customer: cus_839
  placed: 2027-06-05T10:00:00Z
  status: delivered
  total: 12400
  shipping: 0
  address: 51 Cannery Row North, Bellingham, WA 98225
  country: US
  items:
  - {name: Rain Jacket, price: 9600, quantity: 1, option: Orange}
  - {name: Merino Socks, price: 1400, quantity: 2, option: White}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "786969287385"
    shipped: 2027-06-06T07:00:00Z
    expected: 2027-06-10T18:00:00Z
    delivered: 2027-06-15T13:00:00Z
- id: ORD-86900
  customer: cus_839
  placed: 2027-06-19T10:00:00Z
  status: shipped
  total: 5200
  shipping: 700
  address: 51 Cannery Row North, Bellingham, WA 98225
  country: US
  items:
  - {name: Front Light, price: 4500, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400111899228733350510"
    shipped: 2027-06-20T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-25T18:00:00Z
- id: ORD-86529
  customer: cus_840
  placed: 2027-06-07T10:00:00Z
  status: shipped
  total: 8900
  shipping: 0
  address: 209 Laurel Gap, Brevard, NC 28712
  country: US
  items:
  - {name: Road Helmet, price: 8900, quantity: 1, option: Medium}
  shipments:
  - status: in_transit
    tracking: {carrier: UPS, number: 1Z57R8V05998504206}
    shipped: 2027-06-08T07:00:00Z
    last_scan: 2027-06-11T08:00:00Z
    expected: 2027-06-13T18:00:00Z
- id: ORD-86685
  customer: cus_840
  placed: 2027-06-12T10:00:00Z
  status: delivered
  total: 12600
  shipping: 0
  address: 209 Laurel Gap, Brevard, NC 28712
  country: US
  items:
  - {name: Bib Shorts, price: 7400, quantity: 1, option: Medium}
  - {name: Summer Jersey, price: 5200, quantity: 1, option: Large}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "781086035821"
    shipped: 2027-06-13T07:00:00Z
    expected: 2027-06-16T18:00:00Z
    delivered: 2027-06-16T13:00:00Z
- id: ORD-86841
  customer: cus_841
  placed: 2027-06-17T10:00:00Z
  status: shipped
  total: 5900
  shipping: 0
  address: 7420 Ocotillo Loop, Tucson, AZ 85718
  country: US
  items:
  - {name: Floor Pump, price: 4800, quantity: 1}
  - {name: Chain Lube, price: 1100, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400111899229496216637"
    shipped: 2027-06-18T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-24T18:00:00Z
- id: ORD-86625
  customer: cus_841
  placed: 2027-06-10T10:00:00Z
  status: delivered
  total: 8200
  shipping: 0
  address: 7420 Ocotillo Loop, Tucson, AZ 85718
  country: US
  items:
  - {name: Sunglasses, price: 5800, quantity: 1}
  - {name: Gel Gloves, price: 2400, quantity: 1, option: Small}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899228606688372"
    shipped: 2027-06-11T07:00:00Z
    expected: 2027-06-14T18:00:00Z
    delivered: 2027-06-14T13:00:00Z
- id: ORD-87029
  customer: cus_841
  placed: 2027-06-23T14:44:00Z
  status: processing
  total: 5600
  shipping: 700
  address: 7420 Ocotillo Loop, Tucson, AZ 85718
  country: US
  items:
  - {name: Multi-Tool, price: 2700, quantity: 1}
  - {name: Rear Light, price: 2200, quantity: 1}
- id: ORD-86720
  customer: cus_842
  placed: 2027-06-13T10:00:00Z
  status: delivered
  total: 5000
  shipping: 0
  currency: EUR
  address: Calle de los Hayedos 6, 31008 Pamplona
  country: ES
  items:
  - {name: Wind Vest, price: 4400, quantity: 1, option: M}
  - {name: Tyre Levers, price: 600, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: Correos, number: PQ6936864657}
    shipped: 2027-06-14T07:00:00Z
    expected: 2027-06-17T18:00:00Z
    delivered: 2027-06-17T13:00:00Z
- id: ORD-86628
  customer: cus_842
  placed: 2027-06-11T10:00:00Z
  status: shipped
  total: 7900
  shipping: 0
  currency: EUR
  address: Calle de los Hayedos 6, 31008 Pamplona
  country: ES
  items:
  - {name: Clipless Pedals, price: 7900, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: Correos, number: PQ8932527168}
    shipped: 2027-06-12T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-17T18:00:00Z
- id: ORD-86722
  customer: cus_843
  placed: 2027-06-14T10:00:00Z
  status: delivered
  total: 5000
  shipping: 0
  currency: EUR
  address: Am Rebhang 19, 79104 Freiburg
  country: DE
  items:
  - {name: Mudguard Set, price: 3500, quantity: 1}
  - {name: Brass Bell, price: 1500, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: DHL, number: JJD006645228451}
    shipped: 2027-06-15T07:00:00Z
    expected: 2027-06-18T18:00:00Z
    delivered: 2027-06-18T13:00:00Z
- id: ORD-86878
  customer: cus_843
  placed: 2027-06-19T10:00:00Z
  status: shipped
  total: 5400
  shipping: 500
  currency: EUR
  address: Am Rebhang 19, 79104 Freiburg
  country: DE
  items:
  - {name: Pannier, price: 4900, quantity: 1, option: Green}
  shipments:
  - status: in_transit
    tracking: {carrier: DHL, number: JJD006988266975}
    shipped: 2027-06-20T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-25T18:00:00Z
- id: ORD-85453
  customer: cus_844
  placed: 2027-05-04T10:00:00Z
  status: delivered
  total: 6900
  shipping: 0
  currency: EUR
  address: 28 chemin des Cols, 38100 Grenoble
  country: FR
  items:
  - {name: Pannier, price: 4900, quantity: 1, option: Grey}
  - {name: Arm Warmers, price: 2000, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: Colissimo, number: 6A5842901223}
    shipped: 2027-05-05T07:00:00Z
    expected: 2027-05-09T18:00:00Z
    delivered: 2027-05-09T13:00:00Z
- id: ORD-86911
  customer: cus_844
  placed: 2027-06-20T10:00:00Z
  status: shipped
  total: 4000
  shipping: 500
  currency: EUR
  address: 28 chemin des Cols, 38100 Grenoble
  country: FR
  items:
  - {name: Mudguard Set, price: 3500, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: Colissimo, number: 6A8534839766}
    shipped: 2027-06-21T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-25T18:00:00Z
- id: ORD-86850
  customer: cus_845
  placed: 2027-06-18T10:00:00Z
  status: shipped
  total: 7900
  shipping: 0
  currency: EUR
  address: Rua das Salinas Velhas 71, 3800-180 Aveiro
  country: PT
  items:
  - {name: Clipless Pedals, price: 7900, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: CTT, number: DW7150228918}
    shipped: 2027-06-19T07:00:00Z
    last_scan: 2027-06-22T08:00:00Z
    expected: 2027-06-25T18:00:00Z
- id: ORD-86665
  customer: cus_845
  placed: 2027-06-12T10:00:00Z
  status: delivered
  total: 6700
  shipping: 0
  currency: EUR
  address: Rua das Salinas Velhas 71, 3800-180 Aveiro
  country: PT
  items:
  - {name: Brass Bell, price: 1500, quantity: 1}
  - {name: Wind Vest, price: 5200, quantity: 1, option: L}
  shipments:
  - status: delivered
    tracking: {carrier: CTT, number: DW7254415244}
    shipped: 2027-06-13T07:00:00Z
    expected: 2027-06-16T18:00:00Z
    delivered: 2027-06-16T13:00:00Z
- id: ORD-87008
  customer: cus_846
  placed: 2027-06-23T14:10:00Z
  status: processing
  total: 6400
  shipping: 0
  currency: EUR
  address: Via del Colle Aperto 33, 24129 Bergamo
  country: IT
  items:
  - {name: Wind Vest, price: 4400, quantity: 1, option: S}
  - {name: Arm Warmers, price: 2000, quantity: 1}
- id: ORD-86264
  customer: cus_846
  placed: 2027-05-30T10:00:00Z
  status: delivered
  total: 5400
  shipping: 500
  currency: EUR
  address: Via del Colle Aperto 33, 24129 Bergamo
  country: IT
  items:
  - {name: Pannier, price: 4900, quantity: 1, option: Green}
  shipments:
  - status: delivered
    tracking: {carrier: BRT, number: BRT2851640405}
    shipped: 2027-05-31T07:00:00Z
    expected: 2027-06-04T18:00:00Z
    delivered: 2027-06-04T13:00:00Z
  returns:
  - id: RMA-6264
    items: [Pannier]
    status: received
    at: 2027-06-20T10:00:00Z
- id: ORD-87009
  customer: cus_847
  placed: 2027-06-23T14:31:00Z
  status: processing
  total: 6400
  shipping: 0
  currency: EUR
  address: Kievitlaan 12, 3818 GH Amersfoort
  country: NL
  items:
  - {name: Pannier, price: 4900, quantity: 1, option: Grey}
  - {name: Brass Bell, price: 1500, quantity: 1}
- id: ORD-86545
  customer: cus_847
  placed: 2027-06-08T10:00:00Z
  status: shipped
  total: 4000
  shipping: 500
  currency: EUR
  address: Kievitlaan 12, 3818 GH Amersfoort
  country: NL
  items:
  - {name: Mudguard Set, price: 3500, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: PostNL, number: 3SQ1886999079}
    shipped: 2027-06-09T07:00:00Z
    last_scan: 2027-06-12T08:00:00Z
    expected: 2027-06-14T18:00:00Z
payments:
- id: pay_86876
  customer: cus_831
  order: ORD-86876
  amount: 17900
  at: 2027-06-19T10:00:04Z
  card: "9706"
- id: pay_86629
  customer: cus_831
  order: ORD-86629
  amount: 13200
  at: 2027-06-11T10:00:04Z
  card: "9706"
- id: pay_87002
  customer: cus_831
  order: ORD-87002
  amount: 7300
  at: 2027-06-23T14:47:04Z
  card: "9706"
- id: pay_86724
  customer: cus_832
  order: ORD-86724
  amount: 13300
  at: 2027-06-14T10:00:04Z
  card: "8420"
- id: pay_86849
  customer: cus_832
  order: ORD-86849
  amount: 9600
  at: 2027-06-18T10:00:04Z
  card: "8420"
- id: pay_87005
  customer: cus_832
  order: ORD-87005
  amount: 3800
  at: 2027-06-23T14:39:04Z
  card: "8420"
- id: pay_85270
  customer: cus_833
  order: ORD-85270
  amount: 15400
  at: 2027-04-28T10:00:04Z
  card: "9004"
- id: pay_87007
  customer: cus_833
  order: ORD-87007
  amount: 20500
  at: 2027-06-23T14:36:04Z
  card: "9004"
- id: pay_86791
  customer: cus_833
  order: ORD-86791
  amount: 8600
  at: 2027-06-16T10:00:04Z
  card: "9004"
- id: pay_86575
  customer: cus_834
  order: ORD-86575
  amount: 5800
  at: 2027-06-09T10:00:04Z
  card: "7296"
- id: pay_86297
  customer: cus_834
  order: ORD-86297
  amount: 8900
  at: 2027-05-31T10:00:04Z
  card: "7296"
- id: pay_86608
  customer: cus_835
  order: ORD-86608
  amount: 7400
  at: 2027-06-10T10:00:04Z
  card: "2427"
- id: pay_86702
  customer: cus_835
  order: ORD-86702
  amount: 14000
  at: 2027-06-13T10:00:04Z
  card: "2427"
- id: pay_87013
  customer: cus_835
  order: ORD-87013
  amount: 11000
  at: 2027-06-23T14:30:04Z
  card: "2427"
- id: pay_85681
  customer: cus_836
  order: ORD-85681
  amount: 7000
  at: 2027-05-11T10:00:04Z
  card: "3899"
- id: pay_86860
  customer: cus_836
  order: ORD-86860
  amount: 6300
  at: 2027-06-18T10:00:04Z
  card: "3899"
- id: pay_86860b
  customer: cus_836
  order: ORD-86860
  amount: 6300
  at: 2027-06-18T10:00:13Z
  card: "3899"
- id: pay_86396
  customer: cus_836
  order: ORD-86396
  amount: 5600
  at: 2027-06-03T10:00:04Z
  card: "3899"
- id: pay_86769
  customer: cus_837
  order: ORD-86769
  amount: 19900
  at: 2027-06-15T10:00:04Z
  card: "2770"
- id: pay_86925
  customer: cus_837
  order: ORD-86925
  amount: 6600
  at: 2027-06-20T10:00:04Z
  card: "2770"
- id: pay_86182
  customer: cus_837
  order: ORD-86182
  amount: 6900
  at: 2027-05-27T10:00:04Z
  card: "2770"
- id: pay_86834
  customer: cus_838
  order: ORD-86834
  amount: 7200
  at: 2027-06-17T10:00:04Z
  card: "2152"
- id: pay_84975
  customer: cus_838
  order: ORD-84975
  amount: 1700
  at: 2027-04-18T10:00:04Z
  card: "2152"
- id: pay_87022
  customer: cus_838
  order: ORD-87022
  amount: 10500
  at: 2027-06-23T14:11:04Z
  card: "2152"
- id: pay_86465
  customer: cus_839
  order: ORD-86465
  amount: 12400
  at: 2027-06-05T10:00:04Z
  card: "7355"
- id: pay_86900
  customer: cus_839
  order: ORD-86900
  amount: 5200
  at: 2027-06-19T10:00:04Z
  card: "7355"
- id: pay_86529
  customer: cus_840
  order: ORD-86529
  amount: 8900
  at: 2027-06-07T10:00:04Z
  card: "6046"
- id: pay_86685
  customer: cus_840
  order: ORD-86685
  amount: 12600
  at: 2027-06-12T10:00:04Z
  card: "6046"
- id: pay_86685b
  customer: cus_840
  order: ORD-86685
  amount: 12600
  at: 2027-06-12T10:00:13Z
  card: "6046"
- id: pay_86841
  customer: cus_841
  order: ORD-86841
  amount: 5900
  at: 2027-06-17T10:00:04Z
  card: "7283"
- id: pay_86625
  customer: cus_841
  order: ORD-86625
  amount: 8200
  at: 2027-06-10T10:00:04Z
  card: "7283"
- id: pay_87029
  customer: cus_841
  order: ORD-87029
  amount: 5600
  at: 2027-06-23T14:44:04Z
  card: "7283"
- id: pay_86720
  customer: cus_842
  order: ORD-86720
  amount: 5000
  currency: EUR
  at: 2027-06-13T10:00:04Z
  card: "6134"
- id: pay_86628
  customer: cus_842
  order: ORD-86628
  amount: 7900
  currency: EUR
  at: 2027-06-11T10:00:04Z
  card: "6134"
- id: pay_86722
  customer: cus_843
  order: ORD-86722
  amount: 5000
  currency: EUR
  at: 2027-06-14T10:00:04Z
  card: "9818"
- id: pay_86878
  customer: cus_843
  order: ORD-86878
  amount: 5400
  currency: EUR
  at: 2027-06-19T10:00:04Z
  card: "9818"
- id: pay_86878b
  customer: cus_843
  order: ORD-86878
  amount: 5400
  currency: EUR
  at: 2027-06-19T10:00:13Z
  card: "9818"
- id: pay_85453
  customer: cus_844
  order: ORD-85453
  amount: 6900
  currency: EUR
  at: 2027-05-04T10:00:04Z
  card: "9033"
- id: pay_86911
  customer: cus_844
  order: ORD-86911
  amount: 4000
  currency: EUR
  at: 2027-06-20T10:00:04Z
  card: "9033"
- id: pay_86850
  customer: cus_845
  order: ORD-86850
  amount: 7900
  currency: EUR
  at: 2027-06-18T10:00:04Z
  card: "6310"
- id: pay_86665
  customer: cus_845
  order: ORD-86665
  amount: 6700
  currency: EUR
  at: 2027-06-12T10:00:04Z
  card: "6310"
- id: pay_87008
  customer: cus_846
  order: ORD-87008
  amount: 6400
  currency: EUR
  at: 2027-06-23T14:10:04Z
  card: "9754"
- id: pay_86264
  customer: cus_846
  order: ORD-86264
  amount: 5400
  currency: EUR
  at: 2027-05-30T10:00:04Z
  card: "9754"
- id: pay_87009
  customer: cus_847
  order: ORD-87009
  amount: 6400
  currency: EUR
  at: 2027-06-23T14:31:04Z
  card: "6928"
- id: pay_86545
  customer: cus_847
  order: ORD-86545
  amount: 4000
  currency: EUR
  at: 2027-06-08T10:00:04Z
  card: "6928"
- id: pay_inv831
  customer: cus_831
  invoice: inv_831
  amount: 4200
  at: 2027-06-12T12:00:04Z
  card: "9706"
- id: pay_inv832
  customer: cus_832
  invoice: inv_832
  amount: 2500
  at: 2027-06-07T12:00:04Z
  card: "8420"
- id: pay_inv833
  customer: cus_833
  invoice: inv_833
  amount: 6800
  at: 2027-06-16T12:00:04Z
  card: "9004"
- id: pay_inv834
  customer: cus_834
  invoice: inv_834
  amount: 2500
  at: 2027-06-18T12:00:04Z
  card: "7296"
  status: failed
- id: pay_inv835
  customer: cus_835
  invoice: inv_835
  amount: 4200
  at: 2027-06-09T12:00:04Z
  card: "2427"
- id: pay_inv836
  customer: cus_836
  invoice: inv_836
  amount: 2500
  at: 2027-05-09T12:00:04Z
  card: "3899"
- id: pay_inv837
  customer: cus_837
  invoice: inv_837
  amount: 6800
  at: 2027-06-21T12:00:04Z
  card: "2770"
- id: pay_inv838
  customer: cus_838
  invoice: inv_838
  amount: 4200
  at: 2027-06-11T12:00:04Z
  card: "2152"
- id: pay_inv839
  customer: cus_839
  invoice: inv_839
  amount: 2500
  at: 2027-06-14T12:00:04Z
  card: "7355"
- id: pay_inv841
  customer: cus_841
  invoice: inv_841
  amount: 4200
  at: 2027-06-05T12:00:04Z
  card: "7283"
- id: pay_inv842
  customer: cus_842
  invoice: inv_842
  amount: 3900
  currency: EUR
  at: 2027-06-13T12:00:04Z
  card: "6134"
- id: pay_inv843
  customer: cus_843
  invoice: inv_843
  amount: 2300
  currency: EUR
  at: 2027-06-10T12:00:04Z
  card: "9818"
- id: pay_inv844
  customer: cus_844
  invoice: inv_844
  amount: 2300
  currency: EUR
  at: 2027-06-19T12:00:04Z
  card: "9033"
  status: failed
- id: pay_inv845
  customer: cus_845
  invoice: inv_845
  amount: 2300
  currency: EUR
  at: 2027-06-17T12:00:04Z
  card: "6310"
- id: pay_inv846
  customer: cus_846
  invoice: inv_846
  amount: 3900
  currency: EUR
  at: 2027-06-08T12:00:04Z
  card: "9754"
- id: pay_inv847
  customer: cus_847
  invoice: inv_847
  amount: 2300
  currency: EUR
  at: 2027-06-15T12:00:04Z
  card: "6928"
refunds: []
plans:
- {name: Weekender, price: 2500, interval: month}
- {name: Century, price: 4200, interval: month}
- {name: Race Season, price: 6800, interval: month}
- {name: Rouleur, price: 2300, currency: EUR, interval: month}
- {name: Grimpeur, price: 3900, currency: EUR, interval: month}
subscriptions:
- {id: sub_831, customer: cus_831, plan: Century, renews: !!timestamp '2027-07-12T12:00:00Z', status: active}
- {id: sub_832, customer: cus_832, plan: Weekender, renews: !!timestamp '2027-07-07T12:00:00Z', status: active}
- {id: sub_833, customer: cus_833, plan: Race Season, renews: !!timestamp '2027-07-16T12:00:00Z', status: active}
- {id: sub_834, customer: cus_834, plan: Weekender, renews: !!timestamp '2027-07-18T12:00:00Z', status: past_due}
- {id: sub_835, customer: cus_835, plan: Century, renews: !!timestamp '2027-07-09T12:00:00Z', status: active}
- {id: sub_836, customer: cus_836, plan: Weekender, renews: !!timestamp '2027-08-09T12:00:00Z', status: paused}
- {id: sub_837, customer: cus_837, plan: Race Season, renews: !!timestamp '2027-07-21T12:00:00Z', status: active}
- {id: sub_838, customer: cus_838, plan: Century, renews: !!timestamp '2027-07-11T12:00:00Z', status: active, cancels: !!timestamp '2027-07-11T12:00:00Z'}
- {id: sub_839, customer: cus_839, plan: Weekender, renews: !!timestamp '2027-07-14T12:00:00Z', status: active}
- {id: sub_841, customer: cus_841, plan: Century, renews: !!timestamp '2027-07-05T12:00:00Z', status: active}
- {id: sub_842, customer: cus_842, plan: Grimpeur, renews: !!timestamp '2027-07-13T12:00:00Z', status: active}
- {id: sub_843, customer: cus_843, plan: Rouleur, renews: !!timestamp '2027-07-10T12:00:00Z', status: active}
- {id: sub_844, customer: cus_844, plan: Rouleur, renews: !!timestamp '2027-07-19T12:00:00Z', status: past_due}
- {id: sub_845, customer: cus_845, plan: Rouleur, renews: !!timestamp '2027-07-17T12:00:00Z', status: active}
- {id: sub_846, customer: cus_846, plan: Grimpeur, renews: !!timestamp '2027-07-08T12:00:00Z', status: active}
- {id: sub_847, customer: cus_847, plan: Rouleur, renews: !!timestamp '2027-07-15T12:00:00Z', status: active}
invoices:
- id: inv_831
  customer: cus_831
  subscription: sub_831
  at: 2027-06-12T12:00:00Z
  status: paid
  lines:
  - {id: line_831a, description: Century plan, amount: 4200}
- id: inv_832
  customer: cus_832
  subscription: sub_832
  at: 2027-06-07T12:00:00Z
  status: paid
  lines:
  - {id: line_832a, description: Weekender plan, amount: 2500}
- id: inv_833
  customer: cus_833
  subscription: sub_833
  at: 2027-06-16T12:00:00Z
  status: paid
  lines:
  - {id: line_833a, description: Race Season plan, amount: 6800}
- id: inv_834
  customer: cus_834
  subscription: sub_834
  at: 2027-06-18T12:00:00Z
  status: open
  lines:
  - {id: line_834a, description: Weekender plan, amount: 2500}
- id: inv_835
  customer: cus_835
  subscription: sub_835
  at: 2027-06-09T12:00:00Z
  status: paid
  lines:
  - {id: line_835a, description: Century plan, amount: 4200}
- id: inv_836
  customer: cus_836
  subscription: sub_836
  at: 2027-05-09T12:00:00Z
  status: paid
  lines:
  - {id: line_836a, description: Weekender plan, amount: 2500}
- id: inv_837
  customer: cus_837
  subscription: sub_837
  at: 2027-06-21T12:00:00Z
  status: paid
  lines:
  - {id: line_837a, description: Race Season plan, amount: 6800}
- id: inv_838
  customer: cus_838
  subscription: sub_838
  at: 2027-06-11T12:00:00Z
  status: paid
  lines:
  - {id: line_838a, description: Century plan, amount: 4200}
- id: inv_839
  customer: cus_839
  subscription: sub_839
  at: 2027-06-14T12:00:00Z
  status: paid
  lines:
  - {id: line_839a, description: Weekender plan, amount: 2500}
- id: inv_841
  customer: cus_841
  subscription: sub_841
  at: 2027-06-05T12:00:00Z
  status: paid
  lines:
  - {id: line_841a, description: Century plan, amount: 4200}
- id: inv_842
  customer: cus_842
  subscription: sub_842
  at: 2027-06-13T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_842a, description: Grimpeur plan, amount: 3900}
- id: inv_843
  customer: cus_843
  subscription: sub_843
  at: 2027-06-10T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_843a, description: Rouleur plan, amount: 2300}
- id: inv_844
  customer: cus_844
  subscription: sub_844
  at: 2027-06-19T12:00:00Z
  status: open
  currency: EUR
  lines:
  - {id: line_844a, description: Rouleur plan, amount: 2300}
- id: inv_845
  customer: cus_845
  subscription: sub_845
  at: 2027-06-17T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_845a, description: Rouleur plan, amount: 2300}
- id: inv_846
  customer: cus_846
  subscription: sub_846
  at: 2027-06-08T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_846a, description: Grimpeur plan, amount: 3900}
- id: inv_847
  customer: cus_847
  subscription: sub_847
  at: 2027-06-15T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_847a, description: Rouleur plan, amount: 2300}
