# A garden and houseplant shop with a seed-box subscription. Every person and address is invented.
now: 2027-05-12T15:00:00Z
customers:
- id: cus_301
  name: Philippa Dunmarrow
  email: philippa.dunmarrow@example.net
  region: US
  marketing: true
- id: cus_302
  name: Tobias Renwhistle
  email: tobias.renwhistle@example.org
  region: US
  marketing: true
- id: cus_303
  name: Odessa Marchbanks
  email: odessa.marchbanks@example.com
  region: US
  marketing: true
- id: cus_304
  name: Harlan Ostrowick
  email: harlan.ostrowick@example.net
  region: US
  marketing: true
  tier: vip
- id: cus_305
  name: Priyanka Sollender
  email: priyanka.sollender@example.com
  region: US
  marketing: true
- id: cus_306
  name: Deshawn Pickerell
  email: deshawn.pickerell@example.org
  region: US
  marketing: true
- id: cus_307
  name: Winifred Calloughby
  email: winifred.calloughby@example.com
  region: US
  marketing: true
- id: cus_308
  name: Mateo Quillfeather
  email: mateo.quillfeather@example.com
  region: US
  marketing: true
- id: cus_309
  name: June Hatakeyama
  email: june.hatakeyama@example.net
  region: US
  marketing: true
- id: cus_310
  name: Garrett Blomfeld
  email: garrett.blomfeld@example.org
  region: US
  marketing: true
- id: cus_311
  name: Noor Ellingsby
  email: noor.ellingsby@example.com
  region: US
  marketing: true
- id: cus_312
  name: Roscoe Tenbrink
  email: roscoe.tenbrink@example.com
  region: US
  marketing: true
- id: cus_401
  name: Inmaculada Ferrándiz
  email: inmaculada.ferrandiz@example.com
  region: EU
  marketing: true
- id: cus_402
  name: Henrike Stoltenbrück
  email: henrike.stoltenbruck@example.org
  region: EU
  marketing: true
- id: cus_403
  name: Aurélien Montfaucard
  email: aurelien.montfaucard@example.org
  region: EU
  marketing: true
- id: cus_404
  name: Graça Vilarouco
  email: graca.vilarouco@example.net
  region: EU
  marketing: true
- id: cus_405
  name: Fiorella Castagnaro
  email: fiorella.castagnaro@example.com
  region: EU
  marketing: true
- id: cus_406
  name: Sietske Hoogendael
  email: sietske.hoogendael@example.net
  region: EU
  marketing: true
products:
- name: Monstera Deliciosa
  price: 4200
  description: Swiss cheese plant, about 24 inches tall. Likes bright, indirect light. Toxic to cats and dogs.
  stock: 14
- name: Snake Plant
  price: 2400
  description: Upright sansevieria, about 16 inches tall. Tolerates low light. Water every 3 weeks.
  stock: 30
- name: Fiddle Leaf Fig
  price: 8900
  description: Indoor tree, about 48 inches tall, in a nursery pot.
  stock: 6
- name: Golden Pothos
  price: 1800
  description: Trailing houseplant with marbled leaves.
  stock: 41
- name: Terracotta Pot
  price: 1500
  description: Unglazed clay pot with a drainage hole and a saucer.
  variants:
  - option: Small
    stock: 50
  - option: Medium
    stock: 36
  - option: Large
    stock: 0
    restock: 2027-06-21
- name: Glazed Planter
  price: 3200
  description: Ceramic planter, 9 inches across. Frost resistant.
  variants:
  - option: White
    stock: 12
  - option: Teal
    stock: 9
  - option: Ochre
    stock: 0
    restock: 2027-07-14
- name: Watering Can
  price: 2800
  description: Steel can with a removable rose. Holds 1.5 gallons.
  variants:
  - option: Green
    stock: 20
  - option: Copper
    stock: 11
- name: Pruning Shears
  price: 3400
  description: Bypass pruners with carbon steel blades. Cut stems up to 0.75 inches thick.
  stock: 25
- name: Garden Gloves
  price: 1600
  description: One pair of goatskin gloves with long cuffs.
  variants:
  - option: Small
    stock: 18
  - option: Medium
    stock: 27
  - option: Large
    stock: 15
- name: Garden Hose
  price: 4500
  description: Kink-resistant rubber hose, 75 feet long, with brass fittings.
  stock: 19
- name: Hand Trowel
  price: 1200
  description: Stainless steel trowel with an ash handle.
  stock: 60
- name: Potting Mix
  price: 1100
  description: Peat-free compost in a 20-quart bag.
  stock: 140
- name: Grow Light
  price: 5400
  description: Full-spectrum LED lamp with a desk clamp and a timer. Uses 36 watts.
  stock: 16
- name: Bird Feeder
  price: 2600
  description: Hanging glass feeder with four perches.
  stock: 0
- name: Dahlia Tubers
  price: 1400
  description: End-of-season bag of mixed dahlias.
  tags:
  - final_sale
  stock: 8
- name: Cedar Raised Bed
  price: 13900
  description: Flat-packed bed of untreated cedar, 72 by 36 inches.
  stock: 7
- name: Plant Mister
  price: 1300
  description: Glass spray bottle with a brass pump.
  stock: 33
- name: Kneeling Pad
  price: 1900
  description: Thick foam pad with a waterproof cover.
  stock: 28
- name: Rain Boots
  price: 4800
  description: Natural rubber boots with a cotton lining.
  variants:
  - option: Size 7
    stock: 6
  - option: Size 8
    stock: 9
  - option: Size 9
    stock: 8
  - option: Size 10
    stock: 0
    restock: 2027-06-28
- name: Olive Tree
  price: 5900
  description: Potted olive tree, about 110 cm tall.
  currency: EUR
  stock: 9
- name: Lavender Plant
  price: 900
  description: English lavender in a 13 cm pot.
  currency: EUR
  stock: 70
- name: Hanging Basket
  price: 2200
  description: Woven basket with a chain, 30 cm across.
  currency: EUR
  variants:
  - option: Natural
    stock: 14
  - option: Black
    stock: 10
- name: Rubber Clogs
  price: 2900
  description: Slip-on waterproof garden clogs.
  currency: EUR
  variants:
  - option: "38"
    stock: 7
  - option: "39"
    stock: 9
  - option: "40"
    stock: 8
  - option: "41"
    stock: 0
    restock: 2027-06-23
- name: Garden Spade
  price: 3500
  description: Forged spade with an ash shaft. Weighs 2 kg.
  currency: EUR
  stock: 15
- name: Orchid
  price: 2600
  description: Two-stem moth orchid.
  currency: EUR
  variants:
  - option: White
    stock: 11
  - option: Pink
    stock: 8
  - option: Yellow
    stock: 0
    restock: 2027-06-17
- name: Lawn Sprinkler
  price: 2400
  description: Oscillating sprinkler that covers up to 180 square metres.
  currency: EUR
  stock: 22
- name: Bird House
  price: 1900
  description: Larch nesting box with a 32 mm entrance.
  currency: EUR
  stock: 17
- name: Wheelbarrow
  price: 9800
  description: Galvanised barrow that holds 85 litres.
  currency: EUR
  stock: 5
- name: Leaf Rake
  price: 2100
  description: Fan rake with 22 steel tines.
  currency: EUR
  stock: 24
- name: Solar Lantern
  price: 1700
  description: Outdoor lantern that shines for 8 hours on a charge.
  currency: EUR
  stock: 31
- name: Gladiolus Bulbs
  price: 1200
  description: Clearance bag of mixed gladioli.
  currency: EUR
  tags:
  - final_sale
  stock: 12
discounts:
- code: SPROUT10
  percent: 10
- code: BLOOM20
  percent: 20
  minimum: 12000
  ends: 2027-06-11T12:00:00Z
- code: DIG6
  amount: 600
  ends: 2027-06-26T12:00:00Z
- code: FROST25
  percent: 25
  ends: 2027-03-15T12:00:00Z
orders:
- id: ORD-73510
  customer: cus_301
  placed: 2027-05-12T14:09:00Z
  status: processing
  total: 6500
  shipping: 700
  address: 62 Larkspur Drive, Eugene, OR 97405
  country: US
  items:
  - name: Watering Can
    price: 2800
    quantity: 1
    option: Green
  - name: Terracotta Pot
    price: 1500
    quantity: 2
    option: Small
- id: ORD-73188
  customer: cus_301
  placed: 2027-05-08T10:00:00Z
  status: shipped
  total: 4900
  shipping: 700
  address: 62 Larkspur Drive, Eugene, OR 97405
  country: US
  items:
  - name: Monstera Deliciosa
    price: 4200
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "781073695487"
    shipped: 2027-05-09T16:00:00Z
    expected: 2027-05-14T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
- id: ORD-72640
  customer: cus_301
  placed: 2027-04-30T10:00:00Z
  status: delivered
  total: 6700
  shipping: 0
  address: 62 Larkspur Drive, Eugene, OR 97405
  country: US
  items:
  - name: Pruning Shears
    price: 3900
    quantity: 1
  - name: Garden Gloves
    price: 1600
    quantity: 1
    option: Medium
  - name: Hand Trowel
    price: 1200
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400186979068447491312"
    shipped: 2027-05-01T16:00:00Z
    expected: 2027-05-04T18:00:00Z
    delivered: 2027-05-04T14:00:00Z
- id: ORD-73517
  customer: cus_302
  placed: 2027-05-12T14:30:00Z
  status: processing
  total: 17200
  shipping: 0
  address: 1407 Quarry Hill Road, Burlington, VT 05403
  country: US
  items:
  - name: Cedar Raised Bed
    price: 13900
    quantity: 1
  - name: Potting Mix
    price: 1100
    quantity: 3
- id: ORD-73102
  customer: cus_302
  placed: 2027-05-07T10:00:00Z
  status: shipped
  total: 6400
  shipping: 0
  address: 1407 Quarry Hill Road, Burlington, VT 05403
  country: US
  items:
  - name: Garden Hose
    price: 4500
    quantity: 1
  - name: Kneeling Pad
    price: 1900
    quantity: 1
  shipments:
  - items:
    - Garden Hose
    status: in_transit
    tracking:
      carrier: USPS
      number: "9400109248309658343629"
    shipped: 2027-05-08T16:00:00Z
    expected: 2027-05-13T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
  - items:
    - Kneeling Pad
    status: in_transit
    tracking:
      carrier: FedEx
      number: "780971197346"
    shipped: 2027-05-08T16:00:00Z
    expected: 2027-05-14T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
- id: ORD-72215
  customer: cus_302
  placed: 2027-04-23T10:00:00Z
  status: delivered
  total: 6900
  shipping: 0
  address: 1407 Quarry Hill Road, Burlington, VT 05403
  country: US
  items:
  - name: Terracotta Pot
    price: 1500
    quantity: 3
    option: Medium
  - name: Snake Plant
    price: 2400
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780328277655
    shipped: 2027-04-24T16:00:00Z
    expected: 2027-04-28T18:00:00Z
    delivered: 2027-04-28T14:00:00Z
- id: ORD-72377
  customer: cus_303
  placed: 2027-04-25T10:00:00Z
  status: shipped
  total: 3800
  shipping: 700
  address: 88 Camellia Street, Mobile, AL 36604
  country: US
  items:
  - name: Golden Pothos
    price: 1800
    quantity: 1
  - name: Plant Mister
    price: 1300
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400171769177108972259"
    shipped: 2027-04-26T16:00:00Z
    expected: 2027-05-02T18:00:00Z
    last_scan: 2027-04-30T19:00:00Z
- id: ORD-72851
  customer: cus_303
  placed: 2027-05-03T10:00:00Z
  status: delivered
  total: 7200
  shipping: 0
  address: 88 Camellia Street, Mobile, AL 36604
  country: US
  items:
  - name: Glazed Planter
    price: 3200
    quantity: 1
    option: White
  - name: Dahlia Tubers
    price: 1400
    quantity: 1
  - name: Bird Feeder
    price: 2600
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400168907351689688365"
    shipped: 2027-05-04T16:00:00Z
    expected: 2027-05-07T18:00:00Z
    delivered: 2027-05-07T14:00:00Z
- id: ORD-73240
  customer: cus_304
  placed: 2027-05-09T10:00:00Z
  status: shipped
  total: 3100
  shipping: 700
  address: 3 Saddleback Lane, Santa Fe, NM 87505
  country: US
  items:
  - name: Snake Plant
    price: 2400
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: 1Z6R3V780318501664
    shipped: 2027-05-10T16:00:00Z
    expected: 2027-05-15T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
- id: ORD-72903
  customer: cus_304
  placed: 2027-05-03T10:00:00Z
  status: delivered
  total: 8900
  shipping: 0
  address: 3 Saddleback Lane, Santa Fe, NM 87505
  country: US
  items:
  - name: Fiddle Leaf Fig
    price: 8900
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780305720928
    shipped: 2027-05-04T16:00:00Z
    expected: 2027-05-08T18:00:00Z
    delivered: 2027-05-08T14:00:00Z
- id: ORD-70466
  customer: cus_304
  placed: 2027-03-23T10:00:00Z
  status: delivered
  total: 7600
  shipping: 0
  address: 3 Saddleback Lane, Santa Fe, NM 87505
  country: US
  items:
  - name: Rain Boots
    price: 4800
    quantity: 1
    option: Size 8
  - name: Watering Can
    price: 2800
    quantity: 1
    option: Copper
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400137776564081542531"
    shipped: 2027-03-24T16:00:00Z
    expected: 2027-03-28T18:00:00Z
    delivered: 2027-03-28T14:00:00Z
- id: ORD-73149
  customer: cus_305
  placed: 2027-05-08T10:00:00Z
  status: shipped
  total: 6200
  shipping: 0
  address: 510 Ninth Avenue, Apt 12, Madison, WI 53703
  country: US
  items:
  - name: Grow Light
    price: 6200
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: 1Z6R3V780357032575
    shipped: 2027-05-09T16:00:00Z
    expected: 2027-05-14T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
- id: ORD-71590
  customer: cus_305
  placed: 2027-04-14T10:00:00Z
  status: delivered
  total: 5100
  shipping: 700
  address: 510 Ninth Avenue, Apt 12, Madison, WI 53703
  country: US
  items:
  - name: Glazed Planter
    price: 3200
    quantity: 1
    option: Teal
  - name: Hand Trowel
    price: 1200
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780333459715
    shipped: 2027-04-15T16:00:00Z
    expected: 2027-04-19T18:00:00Z
    delivered: 2027-04-19T14:00:00Z
  returns:
  - id: RMA-9590
    items:
    - Glazed Planter
    status: received
    at: 2027-05-10T10:00:00Z
- id: ORD-73066
  customer: cus_306
  placed: 2027-05-06T10:00:00Z
  status: shipped
  total: 5200
  shipping: 700
  address: 2716 Bramble Court, Dayton, OH 45419
  country: US
  items:
  - name: Garden Hose
    price: 4500
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "788612285605"
    shipped: 2027-05-07T16:00:00Z
    expected: 2027-05-13T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
- id: ORD-72302
  customer: cus_306
  placed: 2027-04-24T10:00:00Z
  status: delivered
  total: 6700
  shipping: 0
  address: 2716 Bramble Court, Dayton, OH 45419
  country: US
  items:
  - name: Rain Boots
    price: 4800
    quantity: 1
    option: Size 9
  - name: Kneeling Pad
    price: 1900
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "784898331520"
    shipped: 2027-04-25T16:00:00Z
    expected: 2027-04-29T18:00:00Z
    delivered: 2027-04-29T14:00:00Z
  returns:
  - id: RMA-1302
    items:
    - Kneeling Pad
    status: open
    at: 2027-05-07T10:00:00Z
- id: ORD-72588
  customer: cus_307
  placed: 2027-04-29T10:00:00Z
  status: shipped
  total: 4900
  shipping: 700
  address: 19 Millpond Way, Keene, NH 03431
  country: US
  items:
  - name: Monstera Deliciosa
    price: 4200
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "789105442312"
    shipped: 2027-04-30T16:00:00Z
    expected: 2027-05-06T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
- id: ORD-70721
  customer: cus_307
  placed: 2027-03-26T10:00:00Z
  status: delivered
  total: 6000
  shipping: 700
  address: 19 Millpond Way, Keene, NH 03431
  country: US
  items:
  - name: Pruning Shears
    price: 3400
    quantity: 1
  - name: Kneeling Pad
    price: 1900
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400119834651032805396"
    shipped: 2027-03-27T16:00:00Z
    expected: 2027-03-31T18:00:00Z
    delivered: 2027-03-31T14:00:00Z
- id: ORD-73522
  customer: cus_308
  placed: 2027-05-12T14:39:00Z
  status: processing
  total: 6300
  shipping: 0
  address: 940 Mesquite Trail, Tucson, AZ 85716
  country: US
  items:
  - name: Glazed Planter
    price: 3200
    quantity: 1
    option: White
  - name: Golden Pothos
    price: 1800
    quantity: 1
  - name: Plant Mister
    price: 1300
    quantity: 1
- id: ORD-72790
  customer: cus_308
  placed: 2027-05-02T10:00:00Z
  status: delivered
  total: 6400
  shipping: 0
  address: 940 Mesquite Trail, Tucson, AZ 85716
  country: US
  items:
  - name: Rain Boots
    price: 4800
    quantity: 1
    option: Size 9
  - name: Garden Gloves
    price: 1600
    quantity: 1
    option: Small
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400101561908218872440"
    shipped: 2027-05-03T16:00:00Z
    expected: 2027-05-06T18:00:00Z
    delivered: 2027-05-06T14:00:00Z
- id: ORD-73526
  customer: cus_309
  placed: 2027-05-12T14:40:00Z
  status: processing
  total: 3100
  shipping: 700
  address: 275 Orchard Terrace, Fresno, CA 93704
  country: US
  items:
  - name: Snake Plant
    price: 2400
    quantity: 1
- id: ORD-73529
  customer: cus_309
  placed: 2027-05-12T14:38:00Z
  status: processing
  total: 6000
  shipping: 0
  address: 275 Orchard Terrace, Fresno, CA 93704
  country: US
  items:
  - name: Garden Gloves
    price: 1600
    quantity: 1
    option: Large
  - name: Potting Mix
    price: 1100
    quantity: 4
- id: ORD-72433
  customer: cus_309
  placed: 2027-04-26T10:00:00Z
  status: delivered
  total: 9000
  shipping: 0
  address: 275 Orchard Terrace, Fresno, CA 93704
  country: US
  items:
  - name: Grow Light
    price: 5400
    quantity: 1
  - name: Golden Pothos
    price: 1800
    quantity: 2
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400152588222809092576"
    shipped: 2027-04-27T16:00:00Z
    expected: 2027-05-01T18:00:00Z
    delivered: 2027-05-01T14:00:00Z
- id: ORD-72977
  customer: cus_310
  placed: 2027-05-05T10:00:00Z
  status: delivered
  total: 8900
  shipping: 0
  address: 6108 Prairie View Road, Lincoln, NE 68506
  country: US
  items:
  - name: Fiddle Leaf Fig
    price: 8900
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400178699628498359898"
    shipped: 2027-05-06T16:00:00Z
    expected: 2027-05-10T18:00:00Z
    delivered: 2027-05-10T14:00:00Z
- id: ORD-66014
  customer: cus_310
  placed: 2027-01-07T10:00:00Z
  status: delivered
  total: 6100
  shipping: 700
  address: 6108 Prairie View Road, Lincoln, NE 68506
  country: US
  items:
  - name: Grow Light
    price: 5400
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400149318904161729760"
    shipped: 2027-01-08T16:00:00Z
    expected: 2027-01-12T18:00:00Z
    delivered: 2027-01-12T14:00:00Z
- id: ORD-72699
  customer: cus_311
  placed: 2027-05-01T10:00:00Z
  status: delivered
  total: 4800
  shipping: 700
  address: 47 Canal Street, Unit 5, Troy, NY 12180
  country: US
  items:
  - name: Watering Can
    price: 2800
    quantity: 1
    option: Green
  - name: Plant Mister
    price: 1300
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780373500820
    shipped: 2027-05-02T16:00:00Z
    expected: 2027-05-05T18:00:00Z
    delivered: 2027-05-05T14:00:00Z
- id: ORD-70155
  customer: cus_311
  placed: 2027-03-17T10:00:00Z
  status: delivered
  total: 2500
  shipping: 700
  address: 47 Canal Street, Unit 5, Troy, NY 12180
  country: US
  items:
  - name: Golden Pothos
    price: 1800
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400140122404093334068"
    shipped: 2027-03-18T16:00:00Z
    expected: 2027-03-22T18:00:00Z
    delivered: 2027-03-22T14:00:00Z
  claims:
  - items:
    - Golden Pothos
    at: 2027-03-24T10:00:00Z
- id: ORD-72745
  customer: cus_312
  placed: 2027-05-01T10:00:00Z
  status: processing
  total: 13900
  shipping: 0
  address: 833 Dogwood Circle, Asheville, NC 28804
  country: US
  items:
  - name: Cedar Raised Bed
    price: 13900
    quantity: 1
- id: ORD-71902
  customer: cus_312
  placed: 2027-04-19T10:00:00Z
  status: delivered
  total: 6100
  shipping: 0
  address: 833 Dogwood Circle, Asheville, NC 28804
  country: US
  items:
  - name: Pruning Shears
    price: 3900
    quantity: 1
  - name: Potting Mix
    price: 1100
    quantity: 2
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400156992146689913829"
    shipped: 2027-04-20T16:00:00Z
    expected: 2027-04-24T18:00:00Z
    delivered: 2027-04-30T14:00:00Z
- id: ORD-73205
  customer: cus_401
  placed: 2027-05-09T10:00:00Z
  status: shipped
  total: 5900
  shipping: 0
  currency: EUR
  address: Calle del Almendro Viejo 14, 46003 Valencia
  country: ES
  items:
  - name: Olive Tree
    price: 5900
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: Correos
      number: CO769927352ES
    shipped: 2027-05-10T16:00:00Z
    expected: 2027-05-14T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
- id: ORD-72560
  customer: cus_401
  placed: 2027-04-29T10:00:00Z
  status: delivered
  total: 6300
  shipping: 0
  currency: EUR
  address: Calle del Almendro Viejo 14, 46003 Valencia
  country: ES
  items:
  - name: Rubber Clogs
    price: 2900
    quantity: 1
    option: "38"
  - name: Solar Lantern
    price: 1700
    quantity: 2
  shipments:
  - status: delivered
    tracking:
      carrier: Correos
      number: CO321031639ES
    shipped: 2027-04-30T16:00:00Z
    expected: 2027-05-04T18:00:00Z
    delivered: 2027-05-04T14:00:00Z
- id: ORD-73533
  customer: cus_402
  placed: 2027-05-12T14:13:00Z
  status: processing
  total: 6300
  shipping: 500
  currency: EUR
  address: Am Finkenrain 27, 34131 Kassel
  country: DE
  items:
  - name: Hanging Basket
    price: 2200
    quantity: 1
    option: Natural
  - name: Lavender Plant
    price: 900
    quantity: 4
- id: ORD-70580
  customer: cus_402
  placed: 2027-03-24T10:00:00Z
  status: delivered
  total: 5400
  shipping: 0
  currency: EUR
  address: Am Finkenrain 27, 34131 Kassel
  country: DE
  items:
  - name: Garden Spade
    price: 3500
    quantity: 1
  - name: Bird House
    price: 1900
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: DHL
      number: DH500118173DE
    shipped: 2027-03-25T16:00:00Z
    expected: 2027-03-29T18:00:00Z
    delivered: 2027-03-29T14:00:00Z
- id: ORD-73171
  customer: cus_403
  placed: 2027-05-08T10:00:00Z
  status: shipped
  total: 2900
  shipping: 500
  currency: EUR
  address: 8 rue des Glycines, 49100 Angers
  country: FR
  items:
  - name: Lawn Sprinkler
    price: 2400
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: Colissimo
      number: CO497419699FR
    shipped: 2027-05-09T16:00:00Z
    expected: 2027-05-14T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
- id: ORD-72822
  customer: cus_403
  placed: 2027-05-03T10:00:00Z
  status: delivered
  total: 6300
  shipping: 0
  currency: EUR
  address: 8 rue des Glycines, 49100 Angers
  country: FR
  items:
  - name: Leaf Rake
    price: 2500
    quantity: 1
  - name: Orchid
    price: 2600
    quantity: 1
    option: White
  - name: Gladiolus Bulbs
    price: 1200
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: Colissimo
      number: CO901106423FR
    shipped: 2027-05-04T16:00:00Z
    expected: 2027-05-07T18:00:00Z
    delivered: 2027-05-07T14:00:00Z
- id: ORD-73536
  customer: cus_404
  placed: 2027-05-12T14:10:00Z
  status: processing
  total: 9800
  shipping: 0
  currency: EUR
  address: Rua das Amoreiras Altas 51, 3000-210 Coimbra
  country: PT
  items:
  - name: Wheelbarrow
    price: 9800
    quantity: 1
- id: ORD-72499
  customer: cus_404
  placed: 2027-04-28T10:00:00Z
  status: delivered
  total: 4100
  shipping: 500
  currency: EUR
  address: Rua das Amoreiras Altas 51, 3000-210 Coimbra
  country: PT
  items:
  - name: Bird House
    price: 1900
    quantity: 1
  - name: Solar Lantern
    price: 1700
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: CTT
      number: CT766760278PT
    shipped: 2027-04-29T16:00:00Z
    expected: 2027-05-03T18:00:00Z
    delivered: 2027-05-09T14:00:00Z
- id: ORD-73120
  customer: cus_405
  placed: 2027-05-07T10:00:00Z
  status: shipped
  total: 3100
  shipping: 500
  currency: EUR
  address: Via dei Gelsi 33, 35125 Padova
  country: IT
  items:
  - name: Orchid
    price: 2600
    quantity: 1
    option: Pink
  shipments:
  - status: in_transit
    tracking:
      carrier: BRT
      number: BR303227212IT
    shipped: 2027-05-08T16:00:00Z
    expected: 2027-05-13T18:00:00Z
    last_scan: 2027-05-11T19:00:00Z
- id: ORD-72260
  customer: cus_405
  placed: 2027-04-24T10:00:00Z
  status: delivered
  total: 5600
  shipping: 0
  currency: EUR
  address: Via dei Gelsi 33, 35125 Padova
  country: IT
  items:
  - name: Rubber Clogs
    price: 2900
    quantity: 1
    option: "40"
  - name: Lavender Plant
    price: 900
    quantity: 3
  shipments:
  - status: delivered
    tracking:
      carrier: BRT
      number: BR806139897IT
    shipped: 2027-04-25T16:00:00Z
    expected: 2027-04-29T18:00:00Z
    delivered: 2027-04-29T14:00:00Z
- id: ORD-72340
  customer: cus_406
  placed: 2027-04-25T10:00:00Z
  status: shipped
  total: 4000
  shipping: 500
  currency: EUR
  address: Wilgenplantsoen 6, 7412 KD Deventer
  country: NL
  items:
  - name: Garden Spade
    price: 3500
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: PostNL
      number: PO671929954NL
    shipped: 2027-04-26T16:00:00Z
    expected: 2027-05-01T18:00:00Z
    last_scan: 2027-04-29T19:00:00Z
- id: ORD-71655
  customer: cus_406
  placed: 2027-04-15T10:00:00Z
  status: delivered
  total: 5100
  shipping: 500
  currency: EUR
  address: Wilgenplantsoen 6, 7412 KD Deventer
  country: NL
  items:
  - name: Hanging Basket
    price: 2200
    quantity: 1
    option: Black
  - name: Lawn Sprinkler
    price: 2400
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: PostNL
      number: PO021620374NL
    shipped: 2027-04-16T16:00:00Z
    expected: 2027-04-20T18:00:00Z
    delivered: 2027-04-20T14:00:00Z
  returns:
  - id: RMA-9655
    items:
    - Lawn Sprinkler
    status: received
    at: 2027-05-10T10:00:00Z
payments:
- id: pay_73510
  customer: cus_301
  order: ORD-73510
  amount: 6500
  at: 2027-05-12T14:09:04Z
  card: "5873"
- id: pay_73188
  customer: cus_301
  order: ORD-73188
  amount: 4900
  at: 2027-05-08T10:00:04Z
  card: "5873"
- id: pay_72640
  customer: cus_301
  order: ORD-72640
  amount: 6700
  at: 2027-04-30T10:00:04Z
  card: "5873"
- id: pay_73517
  customer: cus_302
  order: ORD-73517
  amount: 17200
  at: 2027-05-12T14:30:04Z
  card: "6368"
- id: pay_73102
  customer: cus_302
  order: ORD-73102
  amount: 6400
  at: 2027-05-07T10:00:04Z
  card: "6368"
- id: pay_72215
  customer: cus_302
  order: ORD-72215
  amount: 6900
  at: 2027-04-23T10:00:04Z
  card: "6368"
- id: pay_72377
  customer: cus_303
  order: ORD-72377
  amount: 3800
  at: 2027-04-25T10:00:04Z
  card: "3849"
- id: pay_72851
  customer: cus_303
  order: ORD-72851
  amount: 7200
  at: 2027-05-03T10:00:04Z
  card: "3849"
- id: pay_73240
  customer: cus_304
  order: ORD-73240
  amount: 3100
  at: 2027-05-09T10:00:04Z
  card: "9489"
- id: pay_72903
  customer: cus_304
  order: ORD-72903
  amount: 8900
  at: 2027-05-03T10:00:04Z
  card: "9489"
- id: pay_70466
  customer: cus_304
  order: ORD-70466
  amount: 7600
  at: 2027-03-23T10:00:04Z
  card: "9489"
- id: pay_73149
  customer: cus_305
  order: ORD-73149
  amount: 6200
  at: 2027-05-08T10:00:04Z
  card: "3147"
- id: pay_71590
  customer: cus_305
  order: ORD-71590
  amount: 5100
  at: 2027-04-14T10:00:04Z
  card: "3147"
- id: pay_73066
  customer: cus_306
  order: ORD-73066
  amount: 5200
  at: 2027-05-06T10:00:04Z
  card: "2190"
- id: pay_73066b
  customer: cus_306
  order: ORD-73066
  amount: 5200
  at: 2027-05-06T10:00:19Z
  card: "2190"
- id: pay_72302
  customer: cus_306
  order: ORD-72302
  amount: 6700
  at: 2027-04-24T10:00:04Z
  card: "2190"
- id: pay_72588
  customer: cus_307
  order: ORD-72588
  amount: 4900
  at: 2027-04-29T10:00:04Z
  card: "6263"
- id: pay_70721
  customer: cus_307
  order: ORD-70721
  amount: 6000
  at: 2027-03-26T10:00:04Z
  card: "6263"
- id: pay_73522
  customer: cus_308
  order: ORD-73522
  amount: 6300
  at: 2027-05-12T14:39:04Z
  card: "2993"
- id: pay_72790
  customer: cus_308
  order: ORD-72790
  amount: 6400
  at: 2027-05-02T10:00:04Z
  card: "2993"
- id: pay_73526
  customer: cus_309
  order: ORD-73526
  amount: 3100
  at: 2027-05-12T14:40:04Z
  card: "4612"
- id: pay_73529
  customer: cus_309
  order: ORD-73529
  amount: 6000
  at: 2027-05-12T14:38:04Z
  card: "4612"
- id: pay_72433
  customer: cus_309
  order: ORD-72433
  amount: 9000
  at: 2027-04-26T10:00:04Z
  card: "4612"
- id: pay_72977
  customer: cus_310
  order: ORD-72977
  amount: 8900
  at: 2027-05-05T10:00:04Z
  card: "7724"
- id: pay_72977b
  customer: cus_310
  order: ORD-72977
  amount: 8900
  at: 2027-05-05T10:00:19Z
  card: "7724"
- id: pay_66014
  customer: cus_310
  order: ORD-66014
  amount: 6100
  at: 2027-01-07T10:00:04Z
  card: "7724"
- id: pay_72699
  customer: cus_311
  order: ORD-72699
  amount: 4800
  at: 2027-05-01T10:00:04Z
  card: "8331"
- id: pay_70155
  customer: cus_311
  order: ORD-70155
  amount: 2500
  at: 2027-03-17T10:00:04Z
  card: "8331"
- id: pay_72745
  customer: cus_312
  order: ORD-72745
  amount: 13900
  at: 2027-05-01T10:00:04Z
  card: "8706"
- id: pay_71902
  customer: cus_312
  order: ORD-71902
  amount: 6100
  at: 2027-04-19T10:00:04Z
  card: "8706"
- id: pay_73205
  customer: cus_401
  order: ORD-73205
  amount: 5900
  currency: EUR
  at: 2027-05-09T10:00:04Z
  card: "3254"
- id: pay_72560
  customer: cus_401
  order: ORD-72560
  amount: 6300
  currency: EUR
  at: 2027-04-29T10:00:04Z
  card: "3254"
- id: pay_73533
  customer: cus_402
  order: ORD-73533
  amount: 6300
  currency: EUR
  at: 2027-05-12T14:13:04Z
  card: "5204"
- id: pay_70580
  customer: cus_402
  order: ORD-70580
  amount: 5400
  currency: EUR
  at: 2027-03-24T10:00:04Z
  card: "5204"
- id: pay_73171
  customer: cus_403
  order: ORD-73171
  amount: 2900
  currency: EUR
  at: 2027-05-08T10:00:04Z
  card: "8585"
- id: pay_72822
  customer: cus_403
  order: ORD-72822
  amount: 6300
  currency: EUR
  at: 2027-05-03T10:00:04Z
  card: "8585"
- id: pay_73536
  customer: cus_404
  order: ORD-73536
  amount: 9800
  currency: EUR
  at: 2027-05-12T14:10:04Z
  card: "4449"
- id: pay_72499
  customer: cus_404
  order: ORD-72499
  amount: 4100
  currency: EUR
  at: 2027-04-28T10:00:04Z
  card: "4449"
- id: pay_73120
  customer: cus_405
  order: ORD-73120
  amount: 3100
  currency: EUR
  at: 2027-05-07T10:00:04Z
  card: "8439"
- id: pay_73120b
  customer: cus_405
  order: ORD-73120
  amount: 3100
  currency: EUR
  at: 2027-05-07T10:00:19Z
  card: "8439"
- id: pay_72260
  customer: cus_405
  order: ORD-72260
  amount: 5600
  currency: EUR
  at: 2027-04-24T10:00:04Z
  card: "8439"
- id: pay_72340
  customer: cus_406
  order: ORD-72340
  amount: 4000
  currency: EUR
  at: 2027-04-25T10:00:04Z
  card: "3860"
- id: pay_71655
  customer: cus_406
  order: ORD-71655
  amount: 5100
  currency: EUR
  at: 2027-04-15T10:00:04Z
  card: "3860"
- id: pay_inv301
  customer: cus_301
  invoice: inv_301
  amount: 2200
  at: 2027-04-26T12:00:04Z
  card: "5873"
- id: pay_inv302
  customer: cus_302
  invoice: inv_302
  amount: 1250
  at: 2027-05-03T12:00:04Z
  card: "6368"
- id: pay_inv304
  customer: cus_304
  invoice: inv_304
  amount: 3800
  at: 2027-05-05T12:00:04Z
  card: "9489"
- id: pay_inv308
  customer: cus_308
  invoice: inv_308
  amount: 2200
  at: 2027-05-10T12:00:04Z
  card: "2993"
- id: pay_inv309
  customer: cus_309
  invoice: inv_309
  amount: 1250
  at: 2027-04-22T12:00:04Z
  card: "4612"
- id: pay_inv311
  customer: cus_311
  invoice: inv_311
  amount: 2200
  at: 2027-04-24T12:00:04Z
  card: "8331"
- id: pay_inv401
  customer: cus_401
  invoice: inv_401
  amount: 1150
  currency: EUR
  at: 2027-05-04T12:00:04Z
  card: "3254"
- id: pay_inv402
  customer: cus_402
  invoice: inv_402
  amount: 2050
  currency: EUR
  at: 2027-04-25T12:00:04Z
  card: "5204"
- id: pay_inv403
  customer: cus_403
  invoice: inv_403
  amount: 1150
  currency: EUR
  at: 2027-05-06T12:00:04Z
  card: "8585"
- id: pay_inv404
  customer: cus_404
  invoice: inv_404
  amount: 2050
  currency: EUR
  at: 2027-04-23T12:00:04Z
  card: "4449"
- id: pay_inv406
  customer: cus_406
  invoice: inv_406
  amount: 1150
  currency: EUR
  at: 2027-05-02T12:00:04Z
  card: "3860"
- id: pay_inv303
  customer: cus_303
  invoice: inv_303
  amount: 1250
  at: 2027-04-05T12:00:04Z
  card: "3849"
- id: pay_inv405
  customer: cus_405
  invoice: inv_405
  amount: 1150
  currency: EUR
  at: 2027-04-03T12:00:04Z
  card: "8439"
- id: pay_inv305
  customer: cus_305
  invoice: inv_305
  amount: 2200
  at: 2027-05-09T12:00:04Z
  card: "3147"
  status: failed
- id: pay_inv306
  customer: cus_306
  invoice: inv_306
  amount: 1250
  at: 2027-04-21T12:00:04Z
  card: "2190"
refunds: []
plans:
- name: Windowsill
  price: 1250
  interval: month
- name: Backyard
  price: 2200
  interval: month
- name: Homestead
  price: 3800
  interval: month
- name: Balcony
  price: 1150
  interval: month
  currency: EUR
- name: Allotment
  price: 2050
  interval: month
  currency: EUR
subscriptions:
- id: sub_301
  customer: cus_301
  plan: Backyard
  renews: 2027-05-26T12:00:00Z
  status: active
- id: sub_302
  customer: cus_302
  plan: Windowsill
  renews: 2027-06-03T12:00:00Z
  status: active
- id: sub_304
  customer: cus_304
  plan: Homestead
  renews: 2027-06-05T12:00:00Z
  status: active
- id: sub_308
  customer: cus_308
  plan: Backyard
  renews: 2027-06-10T12:00:00Z
  status: active
- id: sub_309
  customer: cus_309
  plan: Windowsill
  renews: 2027-05-22T12:00:00Z
  status: active
- id: sub_311
  customer: cus_311
  plan: Backyard
  renews: 2027-05-24T12:00:00Z
  status: active
- id: sub_401
  customer: cus_401
  plan: Balcony
  renews: 2027-06-04T12:00:00Z
  status: active
- id: sub_402
  customer: cus_402
  plan: Allotment
  renews: 2027-05-25T12:00:00Z
  status: active
- id: sub_403
  customer: cus_403
  plan: Balcony
  renews: 2027-06-06T12:00:00Z
  status: active
- id: sub_404
  customer: cus_404
  plan: Allotment
  renews: 2027-05-23T12:00:00Z
  status: active
- id: sub_406
  customer: cus_406
  plan: Balcony
  renews: 2027-06-02T12:00:00Z
  status: active
- id: sub_303
  customer: cus_303
  plan: Windowsill
  renews: 2027-07-05T12:00:00Z
  status: paused
- id: sub_405
  customer: cus_405
  plan: Balcony
  renews: 2027-07-03T12:00:00Z
  status: paused
- id: sub_305
  customer: cus_305
  plan: Backyard
  renews: 2027-06-09T12:00:00Z
  status: past_due
- id: sub_306
  customer: cus_306
  plan: Windowsill
  renews: 2027-05-21T12:00:00Z
  status: active
  cancels: 2027-05-21T12:00:00Z
invoices:
- id: inv_301
  customer: cus_301
  subscription: sub_301
  at: 2027-04-26T12:00:00Z
  status: paid
  lines:
  - id: line_301a
    description: Backyard seed box
    amount: 2200
- id: inv_302
  customer: cus_302
  subscription: sub_302
  at: 2027-05-03T12:00:00Z
  status: paid
  lines:
  - id: line_302a
    description: Windowsill seed box
    amount: 1250
- id: inv_304
  customer: cus_304
  subscription: sub_304
  at: 2027-05-05T12:00:00Z
  status: paid
  lines:
  - id: line_304a
    description: Homestead seed box
    amount: 3800
- id: inv_308
  customer: cus_308
  subscription: sub_308
  at: 2027-05-10T12:00:00Z
  status: paid
  lines:
  - id: line_308a
    description: Backyard seed box
    amount: 2200
- id: inv_309
  customer: cus_309
  subscription: sub_309
  at: 2027-04-22T12:00:00Z
  status: paid
  lines:
  - id: line_309a
    description: Windowsill seed box
    amount: 1250
- id: inv_311
  customer: cus_311
  subscription: sub_311
  at: 2027-04-24T12:00:00Z
  status: paid
  lines:
  - id: line_311a
    description: Backyard seed box
    amount: 2200
- id: inv_401
  customer: cus_401
  subscription: sub_401
  at: 2027-05-04T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_401a
    description: Balcony seed box
    amount: 1150
- id: inv_402
  customer: cus_402
  subscription: sub_402
  at: 2027-04-25T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_402a
    description: Allotment seed box
    amount: 2050
- id: inv_403
  customer: cus_403
  subscription: sub_403
  at: 2027-05-06T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_403a
    description: Balcony seed box
    amount: 1150
- id: inv_404
  customer: cus_404
  subscription: sub_404
  at: 2027-04-23T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_404a
    description: Allotment seed box
    amount: 2050
- id: inv_406
  customer: cus_406
  subscription: sub_406
  at: 2027-05-02T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_406a
    description: Balcony seed box
    amount: 1150
- id: inv_303
  customer: cus_303
  subscription: sub_303
  at: 2027-04-05T12:00:00Z
  status: paid
  lines:
  - id: line_303a
    description: Windowsill seed box
    amount: 1250
- id: inv_405
  customer: cus_405
  subscription: sub_405
  at: 2027-04-03T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_405a
    description: Balcony seed box
    amount: 1150
- id: inv_305
  customer: cus_305
  subscription: sub_305
  at: 2027-05-09T12:00:00Z
  status: open
  lines:
  - id: line_305a
    description: Backyard seed box
    amount: 2200
- id: inv_306
  customer: cus_306
  subscription: sub_306
  at: 2027-04-21T12:00:00Z
  status: paid
  lines:
  - id: line_306a
    description: Windowsill seed box
    amount: 1250
