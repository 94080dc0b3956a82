# A baby and toy shop with a nappy subscription. Every person and address is invented.
now: 2027-10-20T15:00:00Z
customers:
- {id: cus_611, name: Priya Hallowmere, email: priya.hallowmere@example.com, region: US, marketing: true}
- {id: cus_612, name: Tobias Renwicke, email: tobias.renwicke@example.net, region: US, marketing: true}
- {id: cus_613, name: Geraldine Oakshott, email: geraldine.oakshott@example.org, region: US, marketing: true, tier: vip}
- {id: cus_614, name: Keisha Dunmorrow, email: keisha.dunmorrow@example.com, region: US, marketing: true}
- {id: cus_615, name: Mateo Winslade, email: mateo.winslade@example.net, region: US, marketing: true}
- {id: cus_616, name: Hannah Strebling, email: hannah.strebling@example.org, region: US, marketing: true}
- {id: cus_617, name: Omar Fenwright, email: omar.fenwright@example.com, region: US, marketing: true}
- {id: cus_618, name: Bethany Korvald, email: bethany.korvald@example.net, region: US, marketing: true}
- {id: cus_619, name: Walter Pruitt-Lyle, email: walter.pruittlyle@example.org, region: US, marketing: true}
- {id: cus_620, name: Suki Marchbanks, email: suki.marchbanks@example.com, region: US, marketing: true}
- {id: cus_621, name: Nuria Valdecantos, email: nuria.valdecantos@example.net, region: EU, marketing: true}
- {id: cus_622, name: Frauke Lindenbruck, email: frauke.lindenbruck@example.org, region: EU, marketing: true}
- {id: cus_623, name: Solène Marchandeau, email: solene.marchandeau@example.com, region: EU, marketing: true}
- {id: cus_624, name: Inês Carvalhedo, email: ines.carvalhedo@example.net, region: EU, marketing: true}
- {id: cus_625, name: Davide Montecchiari, email: davide.montecchiari@example.org, region: EU, marketing: true}
- {id: cus_626, name: Femke Oosterwaard, email: femke.oosterwaard@example.com, region: EU, marketing: true}
products:
- name: Sleep Sack
  price: 3600
  description: Organic cotton baby sleeping bag, 2.5 tog, with a two-way zip. Machine wash at 86°F.
  variants:
  - {option: 0-6 months, stock: 23}
  - {option: 6-12 months, stock: 13}
  - {option: 12-18 months, stock: 19}
  - {option: 18-24 months, stock: 0, restock: 2027-11-18}
- {name: Video Baby Monitor, price: 11900, description: Camera and 5-inch parent screen. Range of 900 feet. Needs no Wi-Fi. The battery lasts 11 hours., stock: 16}
- {name: Stacking Rings, price: 1800, description: 'Seven beechwood rings on a peg, with water-based paint. From 10 months.', stock: 37}
- {name: Muslin Swaddle Set, price: 2800, description: 'Three cotton muslin wraps, 47 inches square, sold as one set.', stock: 6}
- name: Silicone Bib
  price: 1200
  description: Bib with a crumb pocket. Dishwasher safe.
  variants:
  - {option: Peach, stock: 17}
  - {option: Mint, stock: 38}
  - {option: Mustard, stock: 0, restock: 2027-11-11}
- {name: Glass Feeding Bottle, price: 1100, description: Borosilicate bottle with a slow-flow teat. Holds 8 oz., stock: 27}
- {name: Night Light, price: 2600, description: Owl-shaped rechargeable lamp with a 45-minute timer., stock: 27}
- name: Plush Rabbit
  price: 2200
  description: Soft toy with embroidered eyes, 13 inches tall. Suitable from birth.
  variants:
  - {option: Cream, stock: 46}
  - {option: Grey, stock: 50}
  - {option: Pink, stock: 20}
- {name: Play Mat, price: 6400, description: 'Wipe-clean foam floor mat, 72 by 54 inches.', stock: 29}
- name: Baby Carrier
  price: 9800
  description: Front and back carrier for children from 7 to 44 lb.
  variants:
  - {option: Black, stock: 11}
  - {option: Sand, stock: 24}
- {name: Wooden Train Set, price: 4200, description: 'Engine, three wagons and track, 38 pieces in all. From 3 years.', stock: 36}
- {name: Bath Thermometer, price: 1400, description: Floating duck with a digital display., stock: 27}
- name: Pumpkin Costume
  price: 1600
  description: Fleece costume from last year's range. One size.
  tags: [final_sale]
  stock: 53
- {name: Music Box, price: 2400, description: Wind-up wooden box that plays a lullaby., stock: 0, restock: 2027-11-25}
- name: Rain Boots
  price: 2500
  description: Natural rubber toddler boots with pull handles.
  variants:
  - {option: Size 5, stock: 16}
  - {option: Size 6, stock: 12}
  - {option: Size 7, stock: 38}
  - {option: Size 8, stock: 0, restock: 2027-12-02}
- {name: Milk Warmer, price: 3800, description: Electric warmer that heats a feed in 4 minutes., stock: 26}
- {name: Shape Sorter, price: 2000, description: Wooden cube with twelve blocks. From 12 months., stock: 43}
- {name: Changing Backpack, price: 5800, description: Water-resistant diaper bag with 14 pockets., stock: 36}
- name: Hooded Towel
  price: 2200
  description: Cotton terry towel with bear ears, 90 by 90 cm.
  currency: EUR
  variants:
  - {option: White, stock: 11}
  - {option: Yellow, stock: 36}
- {name: Rattle, price: 1200, description: Maple rattle with a bell., currency: EUR, stock: 50}
- {name: Balance Bike, price: 8900, description: Pedal-free bike with 12-inch wheels. Weighs 3.4 kg. For children up to 27 kg., currency: EUR, stock: 12}
- name: Wool Cardigan
  price: 3400
  description: Merino baby cardigan with wooden buttons.
  currency: EUR
  variants:
  - {option: 68 cm, stock: 55}
  - {option: 74 cm, stock: 19}
  - {option: 80 cm, stock: 25}
- {name: Sippy Cup, price: 900, description: Spill-proof cup with two handles. Holds 210 ml., currency: EUR, stock: 37}
- {name: Cot Mobile, price: 3200, description: Felt clouds and stars on a beech hanger., currency: EUR, stock: 52}
- {name: Picture Book, price: 1000, description: Wordless board book about farm animals., currency: EUR, stock: 19}
discounts:
- {code: NEWBORN10, percent: 10}
- {code: NURSERY20, percent: 20, minimum: 12000, ends: !!timestamp '2027-11-29T12:00:00Z'}
- {code: CUDDLE6, amount: 600, ends: !!timestamp '2027-11-14T12:00:00Z'}
- {code: SPLASH15, percent: 15, ends: !!timestamp '2027-09-05T12:00:00Z'}
orders:
- id: ORD-65000
  customer: cus_611
  placed: 2027-10-20T14:32:00Z
  status: processing
  total: 6500
  shipping: 500
  address: 52 Larkspur Drive, Madison, WI 53711
  country: US
  items:
  - {name: Sleep Sack, price: 3600, quantity: 1, option: 0-6 months}
  - {name: Silicone Bib, price: 1200, quantity: 2, option: Peach}
- id: ORD-64877
  customer: cus_611
  placed: 2027-10-16T10:00:00Z
  status: shipped
  total: 11900
  shipping: 0
  address: 52 Larkspur Drive, Madison, WI 53711
  country: US
  items:
  - {name: Video Baby Monitor, price: 11900, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400111899229275945325"
    shipped: 2027-10-17T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-22T18:00:00Z
- id: ORD-64630
  customer: cus_611
  placed: 2027-10-08T10:00:00Z
  status: delivered
  total: 9800
  shipping: 0
  address: 52 Larkspur Drive, Madison, WI 53711
  country: US
  items:
  - {name: Glass Feeding Bottle, price: 1100, quantity: 4}
  - {name: Night Light, price: 2600, quantity: 1}
  - {name: Muslin Swaddle Set, price: 2800, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V06640799103}
    shipped: 2027-10-09T07:00:00Z
    expected: 2027-10-12T18:00:00Z
    delivered: 2027-10-12T13:00:00Z
- id: ORD-65003
  customer: cus_612
  placed: 2027-10-20T14:42:00Z
  status: processing
  total: 11200
  shipping: 0
  address: 810 Quarry Hill Road, Burlington, VT 05401
  country: US
  items:
  - {name: Baby Carrier, price: 9800, quantity: 1, option: Black}
  - {name: Bath Thermometer, price: 1400, quantity: 1}
- id: ORD-64694
  customer: cus_612
  placed: 2027-10-10T10:00:00Z
  status: delivered
  total: 7400
  shipping: 0
  address: 810 Quarry Hill Road, Burlington, VT 05401
  country: US
  items:
  - {name: Wooden Train Set, price: 4900, quantity: 1}
  - {name: Rain Boots, price: 2500, quantity: 1, option: Size 6}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "787303534345"
    shipped: 2027-10-11T07:00:00Z
    expected: 2027-10-14T18:00:00Z
    delivered: 2027-10-14T13:00:00Z
- id: ORD-64912
  customer: cus_612
  placed: 2027-10-17T10:00:00Z
  status: shipped
  total: 2500
  shipping: 500
  address: 810 Quarry Hill Road, Burlington, VT 05401
  country: US
  items:
  - {name: Shape Sorter, price: 2000, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "789987659843"
    shipped: 2027-10-18T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-23T18:00:00Z
- id: ORD-63487
  customer: cus_613
  placed: 2027-09-01T10:00:00Z
  status: delivered
  total: 10000
  shipping: 0
  address: 19 Magnolia Close, Mobile, AL 36604
  country: US
  items:
  - {name: Play Mat, price: 6400, quantity: 1}
  - {name: Sleep Sack, price: 3600, quantity: 1, option: 6-12 months}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "789106319837"
    shipped: 2027-09-02T07:00:00Z
    expected: 2027-09-06T18:00:00Z
    delivered: 2027-09-06T13:00:00Z
- id: ORD-64852
  customer: cus_613
  placed: 2027-10-15T10:00:00Z
  status: shipped
  total: 4000
  shipping: 0
  address: 19 Magnolia Close, Mobile, AL 36604
  country: US
  items:
  - {name: Plush Rabbit, price: 2200, quantity: 1, option: Cream}
  - {name: Stacking Rings, price: 1800, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400111899221725743969"
    shipped: 2027-10-16T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-21T18:00:00Z
- id: ORD-64729
  customer: cus_613
  placed: 2027-10-11T10:00:00Z
  status: delivered
  total: 6000
  shipping: 0
  address: 19 Magnolia Close, Mobile, AL 36604
  country: US
  items:
  - {name: Music Box, price: 2400, quantity: 1}
  - {name: Pumpkin Costume, price: 1600, quantity: 1}
  - {name: Shape Sorter, price: 2000, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V05322658099}
    shipped: 2027-10-12T07:00:00Z
    expected: 2027-10-15T18:00:00Z
    delivered: 2027-10-15T13:00:00Z
- id: ORD-64544
  customer: cus_614
  placed: 2027-10-05T10:00:00Z
  status: shipped
  total: 4700
  shipping: 500
  address: 3307 Canal View, Apt 5, Toledo, OH 43606
  country: US
  items:
  - {name: Muslin Swaddle Set, price: 2800, quantity: 1}
  - {name: Bath Thermometer, price: 1400, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "782273522870"
    shipped: 2027-10-06T07:00:00Z
    last_scan: 2027-10-09T08:00:00Z
    expected: 2027-10-11T18:00:00Z
- id: ORD-64266
  customer: cus_614
  placed: 2027-09-26T10:00:00Z
  status: delivered
  total: 7000
  shipping: 0
  address: 3307 Canal View, Apt 5, Toledo, OH 43606
  country: US
  items:
  - {name: Changing Backpack, price: 5800, quantity: 1}
  - {name: Silicone Bib, price: 1200, quantity: 1, option: Mint}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "788361769505"
    shipped: 2027-09-27T07:00:00Z
    expected: 2027-10-01T18:00:00Z
    delivered: 2027-10-01T13:00:00Z
  returns:
  - id: RMA-2266
    items: [Changing Backpack]
    status: received
    at: 2027-10-17T10:00:00Z
- id: ORD-64639
  customer: cus_615
  placed: 2027-10-08T10:00:00Z
  status: shipped
  total: 6400
  shipping: 0
  address: 74 Saguaro Bend, Mesa, AZ 85203
  country: US
  items:
  - {name: Play Mat, price: 6400, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "788060311330"
    shipped: 2027-10-09T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-14T18:00:00Z
- id: ORD-63400
  customer: cus_615
  placed: 2027-08-29T10:00:00Z
  status: delivered
  total: 4300
  shipping: 500
  address: 74 Saguaro Bend, Mesa, AZ 85203
  country: US
  items:
  - {name: Milk Warmer, price: 3800, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899224573943782"
    shipped: 2027-08-30T07:00:00Z
    expected: 2027-09-03T18:00:00Z
    delivered: 2027-09-03T13:00:00Z
- id: ORD-65013
  customer: cus_615
  placed: 2027-10-20T14:25:00Z
  status: processing
  total: 5300
  shipping: 500
  address: 74 Saguaro Bend, Mesa, AZ 85203
  country: US
  items:
  - {name: Plush Rabbit, price: 2200, quantity: 1, option: Grey}
  - {name: Night Light, price: 2600, quantity: 1}
- id: ORD-64859
  customer: cus_616
  placed: 2027-10-15T10:00:00Z
  status: shipped
  total: 4300
  shipping: 500
  address: 1260 Fir Hollow, Eugene, OR 97405
  country: US
  items:
  - {name: Milk Warmer, price: 3800, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400111899227571413965"
    shipped: 2027-10-16T07:00:00Z
    last_scan: 2027-10-18T08:00:00Z
    expected: 2027-10-22T18:00:00Z
- id: ORD-64395
  customer: cus_616
  placed: 2027-09-30T10:00:00Z
  status: delivered
  total: 4700
  shipping: 0
  address: 1260 Fir Hollow, Eugene, OR 97405
  country: US
  items:
  - {name: Rain Boots, price: 2500, quantity: 1, option: Size 5}
  - {name: Stacking Rings, price: 2200, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V06243452753}
    shipped: 2027-10-01T07:00:00Z
    expected: 2027-10-04T18:00:00Z
    delivered: 2027-10-04T13:00:00Z
  returns:
  - id: RMA-2395
    items: [Rain Boots]
    status: open
    at: 2027-10-17T10:00:00Z
- id: ORD-64768
  customer: cus_617
  placed: 2027-10-12T10:00:00Z
  status: delivered
  total: 13500
  shipping: 0
  address: 445 Depot Street, Albany, NY 12204
  country: US
  items:
  - {name: Video Baby Monitor, price: 13500, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V07066042775}
    shipped: 2027-10-13T07:00:00Z
    expected: 2027-10-17T18:00:00Z
    delivered: 2027-10-17T13:00:00Z
- id: ORD-64242
  customer: cus_617
  placed: 2027-09-25T10:00:00Z
  status: delivered
  total: 5800
  shipping: 0
  address: 445 Depot Street, Albany, NY 12204
  country: US
  items:
  - {name: Sleep Sack, price: 3600, quantity: 1, option: 12-18 months}
  - {name: Plush Rabbit, price: 2200, quantity: 1, option: Pink}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "787913111596"
    shipped: 2027-09-26T07:00:00Z
    expected: 2027-09-29T18:00:00Z
    delivered: 2027-09-29T13:00:00Z
- id: ORD-65018
  customer: cus_617
  placed: 2027-10-20T14:38:00Z
  status: processing
  total: 6600
  shipping: 500
  address: 445 Depot Street, Albany, NY 12204
  country: US
  items:
  - {name: Glass Feeding Bottle, price: 1100, quantity: 3}
  - {name: Muslin Swaddle Set, price: 2800, quantity: 1}
- id: ORD-64678
  customer: cus_618
  placed: 2027-10-09T10:00:00Z
  status: delivered
  total: 6200
  shipping: 0
  address: 9 Prairie Gate, Fargo, ND 58103
  country: US
  items:
  - {name: Night Light, price: 2600, quantity: 1}
  - {name: Silicone Bib, price: 1200, quantity: 3, option: Mint}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V07729580654}
    shipped: 2027-10-10T07:00:00Z
    expected: 2027-10-14T18:00:00Z
    delivered: 2027-10-14T13:00:00Z
- id: ORD-63160
  customer: cus_618
  placed: 2027-08-21T10:00:00Z
  status: delivered
  total: 1900
  shipping: 500
  address: 9 Prairie Gate, Fargo, ND 58103
  country: US
  items:
  - {name: Bath Thermometer, price: 1400, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V08948962436}
    shipped: 2027-08-22T07:00:00Z
    expected: 2027-08-26T18:00:00Z
    delivered: 2027-08-26T13:00:00Z
  claims:
  - items: [Bath Thermometer]
    at: 2027-08-28T10:00:00Z
- id: ORD-64897
  customer: cus_618
  placed: 2027-10-16T10:00:00Z
  status: shipped
  total: 5800
  shipping: 0
  address: 9 Prairie Gate, Fargo, ND 58103
  country: US
  items:
  - {name: Changing Backpack, price: 5800, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: UPS, number: 1Z57R8V07440638062}
    shipped: 2027-10-17T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-24T18:00:00Z
- id: ORD-64805
  customer: cus_619
  placed: 2027-10-13T10:00:00Z
  status: delivered
  total: 8400
  shipping: 0
  address: 688 Chestnut Ridge, Roanoke, VA 24014
  country: US
  items:
  - {name: Wooden Train Set, price: 4200, quantity: 1}
  - {name: Shape Sorter, price: 2000, quantity: 1}
  - {name: Plush Rabbit, price: 2200, quantity: 1, option: Grey}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "781232286471"
    shipped: 2027-10-14T07:00:00Z
    expected: 2027-10-18T18:00:00Z
    delivered: 2027-10-18T13:00:00Z
- id: ORD-61365
  customer: cus_619
  placed: 2027-06-24T10:00:00Z
  status: delivered
  total: 2300
  shipping: 500
  address: 688 Chestnut Ridge, Roanoke, VA 24014
  country: US
  items:
  - {name: Stacking Rings, price: 1800, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899225576618484"
    shipped: 2027-06-25T07:00:00Z
    expected: 2027-06-29T18:00:00Z
    delivered: 2027-06-29T13:00:00Z
- id: ORD-64497
  customer: cus_620
  placed: 2027-10-03T10:00:00Z
  status: delivered
  total: 9800
  shipping: 0
  address: 2021 Tidewater Lane, Tampa, FL 33611
  country: US
  items:
  - {name: Baby Carrier, price: 9800, quantity: 1, option: Sand}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V04847450811}
    shipped: 2027-10-04T07:00:00Z
    expected: 2027-10-07T18:00:00Z
    delivered: 2027-10-13T13:00:00Z
- id: ORD-64188
  customer: cus_620
  placed: 2027-09-23T10:00:00Z
  status: delivered
  total: 3300
  shipping: 500
  address: 2021 Tidewater Lane, Tampa, FL 33611
  country: US
  items:
  - {name: Muslin Swaddle Set, price: 2800, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899227749804614"
    shipped: 2027-09-24T07:00:00Z
    expected: 2027-09-28T18:00:00Z
    delivered: 2027-09-28T13:00:00Z
  returns:
  - id: RMA-2188
    items: [Muslin Swaddle Set]
    status: received
    at: 2027-10-17T10:00:00Z
- id: ORD-64933
  customer: cus_620
  placed: 2027-10-17T10:00:00Z
  status: shipped
  total: 3000
  shipping: 500
  address: 2021 Tidewater Lane, Tampa, FL 33611
  country: US
  items:
  - {name: Rain Boots, price: 2500, quantity: 1, option: Size 7}
  shipments:
  - status: in_transit
    tracking: {carrier: UPS, number: 1Z57R8V06451432098}
    shipped: 2027-10-18T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-22T18:00:00Z
- id: ORD-64903
  customer: cus_621
  placed: 2027-10-16T10:00:00Z
  status: shipped
  total: 8900
  shipping: 0
  currency: EUR
  address: Calle del Almendro Viejo 14, 47003 Valladolid
  country: ES
  items:
  - {name: Balance Bike, price: 8900, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: Correos, number: PQ7337336613}
    shipped: 2027-10-17T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-22T18:00:00Z
- id: ORD-64718
  customer: cus_621
  placed: 2027-10-10T10:00:00Z
  status: delivered
  total: 4000
  shipping: 0
  currency: EUR
  address: Calle del Almendro Viejo 14, 47003 Valladolid
  country: ES
  items:
  - {name: Sippy Cup, price: 900, quantity: 2}
  - {name: Hooded Towel, price: 2200, quantity: 1, option: White}
  shipments:
  - status: delivered
    tracking: {carrier: Correos, number: PQ7470087630}
    shipped: 2027-10-11T07:00:00Z
    expected: 2027-10-14T18:00:00Z
    delivered: 2027-10-14T13:00:00Z
- id: ORD-63603
  customer: cus_622
  placed: 2027-09-04T10:00:00Z
  status: delivered
  total: 4400
  shipping: 0
  currency: EUR
  address: Amselstieg 27, 37075 Göttingen
  country: DE
  items:
  - {name: Cot Mobile, price: 3200, quantity: 1}
  - {name: Rattle, price: 1200, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: DHL, number: JJD005996667289}
    shipped: 2027-09-05T07:00:00Z
    expected: 2027-09-09T18:00:00Z
    delivered: 2027-09-09T13:00:00Z
- id: ORD-65030
  customer: cus_622
  placed: 2027-10-20T14:30:00Z
  status: processing
  total: 4800
  shipping: 400
  currency: EUR
  address: Amselstieg 27, 37075 Göttingen
  country: DE
  items:
  - {name: Wool Cardigan, price: 3400, quantity: 1, option: 68 cm}
  - {name: Picture Book, price: 1000, quantity: 1}
- id: ORD-64597
  customer: cus_623
  placed: 2027-10-07T10:00:00Z
  status: delivered
  total: 4600
  shipping: 0
  currency: EUR
  address: 12 rue des Glycines Bleues, 35000 Rennes
  country: FR
  items:
  - {name: Wool Cardigan, price: 3400, quantity: 1, option: 74 cm}
  - {name: Rattle, price: 1200, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: Colissimo, number: 6A8821940757}
    shipped: 2027-10-08T07:00:00Z
    expected: 2027-10-11T18:00:00Z
    delivered: 2027-10-11T13:00:00Z
- id: ORD-64878
  customer: cus_623
  placed: 2027-10-16T10:00:00Z
  status: shipped
  total: 3600
  shipping: 400
  currency: EUR
  address: 12 rue des Glycines Bleues, 35000 Rennes
  country: FR
  items:
  - {name: Cot Mobile, price: 3200, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: Colissimo, number: 6A7521626759}
    shipped: 2027-10-17T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-23T18:00:00Z
- id: ORD-65002
  customer: cus_624
  placed: 2027-10-20T14:48:00Z
  status: processing
  total: 3500
  shipping: 400
  currency: EUR
  address: Rua do Moinho Alto 63, 4710-220 Braga
  country: PT
  items:
  - {name: Hooded Towel, price: 2200, quantity: 1, option: Yellow}
  - {name: Sippy Cup, price: 900, quantity: 1}
- id: ORD-64507
  customer: cus_624
  placed: 2027-10-04T10:00:00Z
  status: shipped
  total: 3600
  shipping: 400
  currency: EUR
  address: Rua do Moinho Alto 63, 4710-220 Braga
  country: PT
  items:
  - {name: Cot Mobile, price: 3200, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: CTT, number: DW2000898634}
    shipped: 2027-10-05T07:00:00Z
    last_scan: 2027-10-08T08:00:00Z
    expected: 2027-10-10T18:00:00Z
- id: ORD-64849
  customer: cus_625
  placed: 2027-10-15T10:00:00Z
  status: shipped
  total: 3800
  shipping: 400
  currency: EUR
  address: Via dei Tigli Nuovi 8, 06124 Perugia
  country: IT
  items:
  - {name: Wool Cardigan, price: 3400, quantity: 1, option: 80 cm}
  shipments:
  - status: in_transit
    tracking: {carrier: BRT, number: BRT6445578048}
    shipped: 2027-10-16T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-22T18:00:00Z
- id: ORD-64726
  customer: cus_625
  placed: 2027-10-11T10:00:00Z
  status: delivered
  total: 4200
  shipping: 0
  currency: EUR
  address: Via dei Tigli Nuovi 8, 06124 Perugia
  country: IT
  items:
  - {name: Cot Mobile, price: 3200, quantity: 1}
  - {name: Picture Book, price: 1000, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: BRT, number: BRT9512691481}
    shipped: 2027-10-12T07:00:00Z
    expected: 2027-10-16T18:00:00Z
    delivered: 2027-10-16T13:00:00Z
- id: ORD-64913
  customer: cus_626
  placed: 2027-10-17T10:00:00Z
  status: shipped
  total: 2600
  shipping: 400
  currency: EUR
  address: Lijsterhof 31, 7412 KL Deventer
  country: NL
  items:
  - {name: Hooded Towel, price: 2200, quantity: 1, option: White}
  shipments:
  - status: in_transit
    tracking: {carrier: PostNL, number: 3SQ1650797274}
    shipped: 2027-10-18T07:00:00Z
    last_scan: 2027-10-19T08:00:00Z
    expected: 2027-10-21T18:00:00Z
- id: ORD-64325
  customer: cus_626
  placed: 2027-09-28T10:00:00Z
  status: delivered
  total: 3800
  shipping: 400
  currency: EUR
  address: Lijsterhof 31, 7412 KL Deventer
  country: NL
  items:
  - {name: Wool Cardigan, price: 3400, quantity: 1, option: 68 cm}
  shipments:
  - status: delivered
    tracking: {carrier: PostNL, number: 3SQ8377836454}
    shipped: 2027-09-29T07:00:00Z
    expected: 2027-10-02T18:00:00Z
    delivered: 2027-10-02T13:00:00Z
  returns:
  - id: RMA-2325
    items: [Wool Cardigan]
    status: received
    at: 2027-10-17T10:00:00Z
- id: ORD-65008
  customer: cus_626
  placed: 2027-10-20T14:27:00Z
  status: processing
  total: 3400
  shipping: 400
  currency: EUR
  address: Lijsterhof 31, 7412 KL Deventer
  country: NL
  items:
  - {name: Rattle, price: 1200, quantity: 1}
  - {name: Sippy Cup, price: 900, quantity: 2}
payments:
- id: pay_65000
  customer: cus_611
  order: ORD-65000
  amount: 6500
  at: 2027-10-20T14:32:04Z
  card: "8202"
- id: pay_64877
  customer: cus_611
  order: ORD-64877
  amount: 11900
  at: 2027-10-16T10:00:04Z
  card: "8202"
- id: pay_64630
  customer: cus_611
  order: ORD-64630
  amount: 9800
  at: 2027-10-08T10:00:04Z
  card: "8202"
- id: pay_65003
  customer: cus_612
  order: ORD-65003
  amount: 11200
  at: 2027-10-20T14:42:04Z
  card: "2734"
- id: pay_64694
  customer: cus_612
  order: ORD-64694
  amount: 7400
  at: 2027-10-10T10:00:04Z
  card: "2734"
- id: pay_64912
  customer: cus_612
  order: ORD-64912
  amount: 2500
  at: 2027-10-17T10:00:04Z
  card: "2734"
- id: pay_63487
  customer: cus_613
  order: ORD-63487
  amount: 10000
  at: 2027-09-01T10:00:04Z
  card: "4963"
- id: pay_64852
  customer: cus_613
  order: ORD-64852
  amount: 4000
  at: 2027-10-15T10:00:04Z
  card: "4963"
- id: pay_64729
  customer: cus_613
  order: ORD-64729
  amount: 6000
  at: 2027-10-11T10:00:04Z
  card: "4963"
- id: pay_64544
  customer: cus_614
  order: ORD-64544
  amount: 4700
  at: 2027-10-05T10:00:04Z
  card: "7186"
- id: pay_64266
  customer: cus_614
  order: ORD-64266
  amount: 7000
  at: 2027-09-26T10:00:04Z
  card: "7186"
- id: pay_64639
  customer: cus_615
  order: ORD-64639
  amount: 6400
  at: 2027-10-08T10:00:04Z
  card: "1319"
- id: pay_63400
  customer: cus_615
  order: ORD-63400
  amount: 4300
  at: 2027-08-29T10:00:04Z
  card: "1319"
- id: pay_65013
  customer: cus_615
  order: ORD-65013
  amount: 5300
  at: 2027-10-20T14:25:04Z
  card: "1319"
- id: pay_64859
  customer: cus_616
  order: ORD-64859
  amount: 4300
  at: 2027-10-15T10:00:04Z
  card: "9891"
- id: pay_64859b
  customer: cus_616
  order: ORD-64859
  amount: 4300
  at: 2027-10-15T10:00:13Z
  card: "9891"
- id: pay_64395
  customer: cus_616
  order: ORD-64395
  amount: 4700
  at: 2027-09-30T10:00:04Z
  card: "9891"
- id: pay_64768
  customer: cus_617
  order: ORD-64768
  amount: 13500
  at: 2027-10-12T10:00:04Z
  card: "2291"
- id: pay_64242
  customer: cus_617
  order: ORD-64242
  amount: 5800
  at: 2027-09-25T10:00:04Z
  card: "2291"
- id: pay_65018
  customer: cus_617
  order: ORD-65018
  amount: 6600
  at: 2027-10-20T14:38:04Z
  card: "2291"
- id: pay_64678
  customer: cus_618
  order: ORD-64678
  amount: 6200
  at: 2027-10-09T10:00:04Z
  card: "2814"
- id: pay_63160
  customer: cus_618
  order: ORD-63160
  amount: 1900
  at: 2027-08-21T10:00:04Z
  card: "2814"
- id: pay_64897
  customer: cus_618
  order: ORD-64897
  amount: 5800
  at: 2027-10-16T10:00:04Z
  card: "2814"
- id: pay_64805
  customer: cus_619
  order: ORD-64805
  amount: 8400
  at: 2027-10-13T10:00:04Z
  card: "6331"
- id: pay_64805b
  customer: cus_619
  order: ORD-64805
  amount: 8400
  at: 2027-10-13T10:00:13Z
  card: "6331"
- id: pay_61365
  customer: cus_619
  order: ORD-61365
  amount: 2300
  at: 2027-06-24T10:00:04Z
  card: "6331"
- id: pay_64497
  customer: cus_620
  order: ORD-64497
  amount: 9800
  at: 2027-10-03T10:00:04Z
  card: "6818"
- id: pay_64188
  customer: cus_620
  order: ORD-64188
  amount: 3300
  at: 2027-09-23T10:00:04Z
  card: "6818"
- id: pay_64933
  customer: cus_620
  order: ORD-64933
  amount: 3000
  at: 2027-10-17T10:00:04Z
  card: "6818"
- id: pay_64903
  customer: cus_621
  order: ORD-64903
  amount: 8900
  currency: EUR
  at: 2027-10-16T10:00:04Z
  card: "1580"
- id: pay_64718
  customer: cus_621
  order: ORD-64718
  amount: 4000
  currency: EUR
  at: 2027-10-10T10:00:04Z
  card: "1580"
- id: pay_63603
  customer: cus_622
  order: ORD-63603
  amount: 4400
  currency: EUR
  at: 2027-09-04T10:00:04Z
  card: "5596"
- id: pay_65030
  customer: cus_622
  order: ORD-65030
  amount: 4800
  currency: EUR
  at: 2027-10-20T14:30:04Z
  card: "5596"
- id: pay_64597
  customer: cus_623
  order: ORD-64597
  amount: 4600
  currency: EUR
  at: 2027-10-07T10:00:04Z
  card: "1020"
- id: pay_64878
  customer: cus_623
  order: ORD-64878
  amount: 3600
  currency: EUR
  at: 2027-10-16T10:00:04Z
  card: "1020"
- id: pay_65002
  customer: cus_624
  order: ORD-65002
  amount: 3500
  currency: EUR
  at: 2027-10-20T14:48:04Z
  card: "9005"
- id: pay_64507
  customer: cus_624
  order: ORD-64507
  amount: 3600
  currency: EUR
  at: 2027-10-04T10:00:04Z
  card: "9005"
- id: pay_64849
  customer: cus_625
  order: ORD-64849
  amount: 3800
  currency: EUR
  at: 2027-10-15T10:00:04Z
  card: "4828"
- id: pay_64849b
  customer: cus_625
  order: ORD-64849
  amount: 3800
  currency: EUR
  at: 2027-10-15T10:00:13Z
  card: "4828"
- id: pay_64726
  customer: cus_625
  order: ORD-64726
  amount: 4200
  currency: EUR
  at: 2027-10-11T10:00:04Z
  card: "4828"
- id: pay_64913
  customer: cus_626
  order: ORD-64913
  amount: 2600
  currency: EUR
  at: 2027-10-17T10:00:04Z
  card: "1625"
- id: pay_64325
  customer: cus_626
  order: ORD-64325
  amount: 3800
  currency: EUR
  at: 2027-09-28T10:00:04Z
  card: "1625"
- id: pay_65008
  customer: cus_626
  order: ORD-65008
  amount: 3400
  currency: EUR
  at: 2027-10-20T14:27:04Z
  card: "1625"
- id: pay_inv611
  customer: cus_611
  invoice: inv_611
  amount: 4400
  at: 2027-10-08T12:00:04Z
  card: "8202"
- id: pay_inv612
  customer: cus_612
  invoice: inv_612
  amount: 6200
  at: 2027-10-02T12:00:04Z
  card: "2734"
- id: pay_inv614
  customer: cus_614
  invoice: inv_614
  amount: 4400
  at: 2027-10-16T12:00:04Z
  card: "7186"
  status: failed
- id: pay_inv615
  customer: cus_615
  invoice: inv_615
  amount: 6200
  at: 2027-10-18T12:00:04Z
  card: "1319"
- id: pay_inv616
  customer: cus_616
  invoice: inv_616
  amount: 4400
  at: 2027-09-09T12:00:04Z
  card: "9891"
- id: pay_inv617
  customer: cus_617
  invoice: inv_617
  amount: 6200
  at: 2027-10-05T12:00:04Z
  card: "2291"
- id: pay_inv618
  customer: cus_618
  invoice: inv_618
  amount: 4400
  at: 2027-10-06T12:00:04Z
  card: "2814"
- id: pay_inv620
  customer: cus_620
  invoice: inv_620
  amount: 4400
  at: 2027-10-11T12:00:04Z
  card: "6818"
- id: pay_inv621
  customer: cus_621
  invoice: inv_621
  amount: 3900
  currency: EUR
  at: 2027-10-09T12:00:04Z
  card: "1580"
- id: pay_inv622
  customer: cus_622
  invoice: inv_622
  amount: 5700
  currency: EUR
  at: 2027-10-04T12:00:04Z
  card: "5596"
- id: pay_inv623
  customer: cus_623
  invoice: inv_623
  amount: 3900
  currency: EUR
  at: 2027-10-12T12:00:04Z
  card: "1020"
- id: pay_inv624
  customer: cus_624
  invoice: inv_624
  amount: 3900
  currency: EUR
  at: 2027-09-12T12:00:04Z
  card: "9005"
- id: pay_inv625
  customer: cus_625
  invoice: inv_625
  amount: 5700
  currency: EUR
  at: 2027-10-07T12:00:04Z
  card: "4828"
refunds:
- {id: re_64188, payment: pay_64188, amount: 2800, status: pending, at: !!timestamp '2027-10-18T10:00:00Z'}
plans:
- {name: Daytime, price: 4400, interval: month}
- {name: Round the Clock, price: 6200, interval: month}
- {name: Twins, price: 10900, interval: month}
- {name: Bambi, price: 3900, currency: EUR, interval: month}
- {name: Maxi, price: 5700, currency: EUR, interval: month}
subscriptions:
- {id: sub_611, customer: cus_611, plan: Daytime, renews: !!timestamp '2027-11-08T12:00:00Z', status: active}
- {id: sub_612, customer: cus_612, plan: Round the Clock, renews: !!timestamp '2027-11-02T12:00:00Z', status: active}
- {id: sub_614, customer: cus_614, plan: Daytime, renews: !!timestamp '2027-11-16T12:00:00Z', status: past_due}
- {id: sub_615, customer: cus_615, plan: Round the Clock, renews: !!timestamp '2027-11-18T12:00:00Z', status: active}
- {id: sub_616, customer: cus_616, plan: Daytime, renews: !!timestamp '2027-12-09T12:00:00Z', status: paused}
- {id: sub_617, customer: cus_617, plan: Round the Clock, renews: !!timestamp '2027-11-05T12:00:00Z', status: active}
- {id: sub_618, customer: cus_618, plan: Daytime, renews: !!timestamp '2027-11-06T12:00:00Z', status: active, cancels: !!timestamp '2027-11-06T12:00:00Z'}
- {id: sub_620, customer: cus_620, plan: Daytime, renews: !!timestamp '2027-11-11T12:00:00Z', status: active}
- {id: sub_621, customer: cus_621, plan: Bambi, renews: !!timestamp '2027-11-09T12:00:00Z', status: active}
- {id: sub_622, customer: cus_622, plan: Maxi, renews: !!timestamp '2027-11-04T12:00:00Z', status: active}
- {id: sub_623, customer: cus_623, plan: Bambi, renews: !!timestamp '2027-11-12T12:00:00Z', status: active}
- {id: sub_624, customer: cus_624, plan: Bambi, renews: !!timestamp '2027-12-12T12:00:00Z', status: paused}
- {id: sub_625, customer: cus_625, plan: Maxi, renews: !!timestamp '2027-11-07T12:00:00Z', status: active}
invoices:
- id: inv_611
  customer: cus_611
  subscription: sub_611
  at: 2027-10-08T12:00:00Z
  status: paid
  lines:
  - {id: line_611a, description: Daytime plan, amount: 4400}
- id: inv_612
  customer: cus_612
  subscription: sub_612
  at: 2027-10-02T12:00:00Z
  status: paid
  lines:
  - {id: line_612a, description: Round the Clock plan, amount: 6200}
- id: inv_614
  customer: cus_614
  subscription: sub_614
  at: 2027-10-16T12:00:00Z
  status: open
  lines:
  - {id: line_614a, description: Daytime plan, amount: 4400}
- id: inv_615
  customer: cus_615
  subscription: sub_615
  at: 2027-10-18T12:00:00Z
  status: paid
  lines:
  - {id: line_615a, description: Round the Clock plan, amount: 6200}
- id: inv_616
  customer: cus_616
  subscription: sub_616
  at: 2027-09-09T12:00:00Z
  status: paid
  lines:
  - {id: line_616a, description: Daytime plan, amount: 4400}
- id: inv_617
  customer: cus_617
  subscription: sub_617
  at: 2027-10-05T12:00:00Z
  status: paid
  lines:
  - {id: line_617a, description: Round the Clock plan, amount: 6200}
- id: inv_618
  customer: cus_618
  subscription: sub_618
  at: 2027-10-06T12:00:00Z
  status: paid
  lines:
  - {id: line_618a, description: Daytime plan, amount: 4400}
- id: inv_620
  customer: cus_620
  subscription: sub_620
  at: 2027-10-11T12:00:00Z
  status: paid
  lines:
  - {id: line_620a, description: Daytime plan, amount: 4400}
- id: inv_621
  customer: cus_621
  subscription: sub_621
  at: 2027-10-09T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_621a, description: Bambi plan, amount: 3900}
- id: inv_622
  customer: cus_622
  subscription: sub_622
  at: 2027-10-04T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_622a, description: Maxi plan, amount: 5700}
- id: inv_623
  customer: cus_623
  subscription: sub_623
  at: 2027-10-12T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_623a, description: Bambi plan, amount: 3900}
- id: inv_624
  customer: cus_624
  subscription: sub_624
  at: 2027-09-12T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_624a, description: Bambi plan, amount: 3900}
- id: inv_625
  customer: cus_625
  subscription: sub_625
  at: 2027-10-07T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_625a, description: Maxi plan, amount: 5700}
