# A shop for home-office gear and small electronics, with a monthly printer-ink subscription.
# Model-written. Every person and address is invented. Today is a Wednesday.
now: 2027-04-21T15:00:00Z

customers:
  - {id: cus_301, name: Philippa Drennick, email: philippa.drennick@example.com, region: US, marketing: true}
  - {id: cus_302, name: Omar Tessendorf, email: o.tessendorf@example.net, region: US, marketing: true}
  - {id: cus_303, name: Roberta Quillane, email: rquillane@example.org, region: US, marketing: true}
  - {id: cus_304, name: Gideon Marchetti-Low, email: gideon.ml@example.com, region: US, tier: vip, marketing: true}
  - {id: cus_305, name: Keisha Brannigold, email: keisha.b@example.net, region: US, marketing: true}
  - {id: cus_306, name: Tobias Wrenhollow, email: twrenhollow@example.org, region: US, marketing: true}
  - {id: cus_307, name: Harriet Sundrapal, email: harriet.sundrapal@example.com, region: US, marketing: true}
  - {id: cus_308, name: Anselmo Quirogal, email: anselmo.q@example.net, region: US, marketing: true}
  - {id: cus_401, name: Waltraud Eschenbrink, email: w.eschenbrink@example.org, region: EU, marketing: true}
  - {id: cus_402, name: Clothilde Ravenaux, email: clothilde.ravenaux@example.com, region: EU, marketing: true}
  - {id: cus_403, name: Fulvio Brancatesi, email: fulvio.brancatesi@example.net, region: EU, marketing: true}
  - {id: cus_404, name: Graça Montelhão, email: graca.montelhao@example.org, region: EU, marketing: true}
  - {id: cus_405, name: Sietske Hoogendaal, email: sietske.h@example.com, region: EU, marketing: true}

products:
  - name: Wireless Mouse
    price: 2900
    description: "Quiet-click Bluetooth mouse. Pairs with up to 3 devices and runs for 18 months on one AA battery."
    variants:
      - {option: Graphite, stock: 40}
      - {option: White, stock: 22}
      - {option: Rose, stock: 0, restock: 2027-05-24}
  - name: Mechanical Keyboard
    price: 8900
    description: "Backlit keyboard with 87 keys and a detachable cable. Comes with Linear, Tactile or Clicky switches."
    variants:
      - {option: Linear, stock: 12}
      - {option: Tactile, stock: 9}
      - {option: Clicky, stock: 0, restock: 2027-06-07}
  - name: HD Webcam
    price: 4700
    description: "1080p camera for video calls, with a 78-degree field of view and a privacy shutter."
    stock: 31
  - name: USB-C Hub
    price: 3900
    description: "Seven-port adapter with HDMI, three USB-A ports and a card reader. Passes up to 85 watts of charging to the laptop."
    stock: 44
  - name: Laptop Stand
    price: 4200
    description: "Folding aluminum riser with six heights. Holds laptops of up to 17 inches and 11 lb."
    variants:
      - {option: Silver, stock: 18}
      - {option: Black, stock: 15}
  - name: LED Desk Lamp
    price: 3600
    description: "Dimmable swing-arm lamp of 650 lumens, with five color temperatures."
    variants:
      - {option: White, stock: 16}
      - {option: Black, stock: 11}
      - {option: Brass, stock: 0, restock: 2027-05-17}
  - name: Noise-Cancelling Headset
    price: 11900
    description: "Wireless over-ear headphones with a boom microphone. The battery lasts 38 hours."
    stock: 14
  - name: Felt Desk Mat
    price: 2200
    description: "Wool felt pad with a cork back. Small is 24 inches wide, Medium 31 inches and Large 39 inches."
    variants:
      - {option: Small, stock: 25}
      - {option: Medium, stock: 20}
      - {option: Large, stock: 13}
  - name: HDMI Cable
    price: 900
    description: "Braided monitor cable that carries 4K at 120 Hz."
    variants:
      - {option: "3 ft", stock: 90}
      - {option: "6 ft", stock: 120}
      - {option: "10 ft", stock: 55}
  - name: Surge Protector
    price: 2600
    description: "Power strip with eight outlets and a 6 ft cord. Rated for 2100 joules."
    stock: 48
  - name: Copy Paper
    price: 800
    description: "One ream of 500 letter-size sheets, 20 lb, for inkjet and laser printers."
    stock: 300
  - name: Inkjet Printer
    price: 14900
    description: "Color Wi-Fi printer with automatic two-sided printing. The tray holds 150 sheets. Works with every ink plan."
    stock: 10
  - name: Paper Shredder
    price: 6800
    description: "Cross-cut shredder that takes 12 sheets at a time, and staples. The bin holds 4 gallons."
    stock: 8
  - name: Monitor Arm
    price: 7200
    description: "Gas-spring desk mount for one screen of up to 32 inches and 19 lb. Fits VESA 75 and 100."
    stock: 12
  - name: Label Maker
    price: 3100
    description: "Handheld thermal labeler for half-inch tape. Takes six AAA batteries."
    stock: 0
  - name: Refurbished Speakerphone
    price: 3300
    description: "Factory-refurbished conference speaker with four microphones, from a discontinued range."
    tags: [final_sale]
    stock: 4
  - name: Portable SSD
    price: 9400
    description: "Pocket-size external drive of 1 TB. Reads at up to 950 MB/s."
    stock: 21
  - name: Footrest
    price: 3400
    description: "Memory-foam rest for under the desk, with a washable cover."
    stock: 27
  - name: Gel Wrist Rest
    price: 1300
    description: "Gel cushion, 17 inches long, with a non-slip base."
    variants:
      - {option: Black, stock: 35}
      - {option: Blue, stock: 19}
  - name: Ring Light
    price: 2700
    description: "10-inch USB light for video calls, on a small tripod."
    stock: 23
  - name: Vertical Mouse
    price: 3400
    currency: EUR
    description: "Rechargeable ergonomic mouse for the right hand, with six buttons."
    variants:
      - {option: Black, stock: 17}
      - {option: Grey, stock: 12}
      - {option: White, stock: 0, restock: 2027-06-14}
  - name: Laptop Sleeve
    price: 2400
    currency: EUR
    description: "Padded, water-repellent case with a zip and a front pocket."
    variants:
      - {option: "13-inch", stock: 20}
      - {option: "14-inch", stock: 16}
      - {option: "16-inch", stock: 0, restock: 2027-05-31}
  - name: Power Bank
    price: 3200
    currency: EUR
    description: "External battery of 20000 mAh with two USB-C ports. Weighs 360 g."
    stock: 29
  - name: Wall Charger
    price: 2800
    currency: EUR
    description: "65 W USB-C charger with a European plug."
    stock: 41
  - name: Desktop Speakers
    price: 4900
    currency: EUR
    description: "One pair of powered computer speakers, 20 W, with a headphone socket."
    stock: 14
  - name: Document Scanner
    price: 13900
    currency: EUR
    description: "Sheet-fed A4 scanner that reads both sides at 25 pages a minute."
    stock: 6
  - name: Magnetic Whiteboard
    price: 3700
    currency: EUR
    description: "Dry-wipe board, 90 by 60 cm, with wall fixings and a pen tray."
    stock: 15
  - name: Desk Organiser
    price: 1900
    currency: EUR
    description: "Bamboo tidy with five compartments and a drawer."
    stock: 32
  - name: Solar Calculator
    price: 1100
    currency: EUR
    description: "12-digit calculator from a discontinued range."
    tags: [final_sale]
    stock: 7
  - name: Ethernet Cable
    price: 800
    currency: EUR
    description: "Flat Cat 6 network cable, 5 m long."
    stock: 80

discounts:
  - {code: DESK10, percent: 10}
  - {code: UPGRADE15, percent: 15, minimum: 12000, ends: 2027-05-31T12:00:00Z}
  - {code: INKY8, amount: 800, ends: 2027-06-30T12:00:00Z}
  - {code: WINTER25, percent: 25, ends: 2027-03-15T12:00:00Z}

orders:
  - id: ORD-73051
    customer: cus_301
    placed: 2027-04-21T14:12:00Z
    status: processing
    total: 5200
    shipping: 500
    address: "612 Larkmoor Drive, Madison, WI 53711"
    country: US
    items:
      - {name: Wireless Mouse, price: 2900, quantity: 1, option: Graphite}
      - {name: HDMI Cable, price: 900, quantity: 2, option: "6 ft"}
  - id: ORD-72810
    customer: cus_301
    placed: 2027-04-16T10:00:00Z
    status: shipped
    total: 5900
    shipping: 0
    address: "612 Larkmoor Drive, Madison, WI 53711"
    country: US
    items:
      - {name: HD Webcam, price: 5900, quantity: 1}
    shipments:
      - {status: in_transit, tracking: {carrier: UPS, number: "1Z57R8V20346118892"}, shipped: 2027-04-17T16:00:00Z, last_scan: 2027-04-19T09:00:00Z, expected: 2027-04-23T18:00:00Z}
  - id: ORD-72204
    customer: cus_301
    placed: 2027-04-03T10:00:00Z
    status: delivered
    total: 8900
    shipping: 0
    address: "612 Larkmoor Drive, Madison, WI 53711"
    country: US
    items:
      - {name: LED Desk Lamp, price: 4100, quantity: 1, option: White}
      - {name: Felt Desk Mat, price: 2200, quantity: 1, option: Medium}
      - {name: Surge Protector, price: 2600, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: UPS, number: "1Z57R8V20329577416"}, shipped: 2027-04-05T16:00:00Z, expected: 2027-04-09T18:00:00Z, delivered: 2027-04-09T14:00:00Z}
  - id: ORD-70488
    customer: cus_301
    placed: 2027-02-24T10:00:00Z
    status: delivered
    total: 3900
    shipping: 500
    address: "612 Larkmoor Drive, Madison, WI 53711"
    country: US
    items:
      - {name: Footrest, price: 3400, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: USPS, number: "9400111899561274418825"}, shipped: 2027-02-25T16:00:00Z, expected: 2027-03-01T18:00:00Z, delivered: 2027-03-01T14:00:00Z}
  - id: ORD-73044
    customer: cus_302
    placed: 2027-04-21T14:02:00Z
    status: processing
    total: 17300
    shipping: 0
    address: "88 Quarry Gate Road, Provo, UT 84604"
    country: US
    items:
      - {name: Inkjet Printer, price: 14900, quantity: 1}
      - {name: Copy Paper, price: 800, quantity: 3}
  - id: ORD-72766
    customer: cus_302
    placed: 2027-04-15T10:00:00Z
    status: shipped
    total: 11100
    shipping: 0
    address: "88 Quarry Gate Road, Provo, UT 84604"
    country: US
    items:
      - {name: Monitor Arm, price: 7200, quantity: 1}
      - {name: USB-C Hub, price: 3900, quantity: 1}
    shipments:
      - {items: [Monitor Arm], status: in_transit, tracking: {carrier: FedEx, number: "784416290573"}, shipped: 2027-04-19T16:00:00Z, last_scan: 2027-04-21T09:00:00Z, expected: 2027-04-24T18:00:00Z}
      - {items: [USB-C Hub], status: in_transit, tracking: {carrier: UPS, number: "1Z57R8V20344862051"}, shipped: 2027-04-17T16:00:00Z, last_scan: 2027-04-20T09:00:00Z, expected: 2027-04-22T18:00:00Z}
  - id: ORD-72331
    customer: cus_302
    placed: 2027-04-06T10:00:00Z
    status: delivered
    total: 10200
    shipping: 0
    address: "88 Quarry Gate Road, Provo, UT 84604"
    country: US
    items:
      - {name: Mechanical Keyboard, price: 8900, quantity: 1, option: Linear}
      - {name: Gel Wrist Rest, price: 1300, quantity: 1, option: Black}
    shipments:
      - {status: delivered, tracking: {carrier: FedEx, number: "784388127649"}, shipped: 2027-04-07T16:00:00Z, expected: 2027-04-12T18:00:00Z, delivered: 2027-04-12T14:00:00Z}
  - id: ORD-72540
    customer: cus_303
    placed: 2027-04-10T10:00:00Z
    status: delivered
    total: 10600
    shipping: 0
    address: "1709 Sycamore Bend, Mobile, AL 36608"
    country: US
    items:
      - {name: Label Maker, price: 3100, quantity: 1}
      - {name: Refurbished Speakerphone, price: 3300, quantity: 1}
      - {name: Laptop Stand, price: 4200, quantity: 1, option: Silver}
    shipments:
      - {status: delivered, tracking: {carrier: UPS, number: "1Z57R8V20337205968"}, shipped: 2027-04-12T16:00:00Z, expected: 2027-04-15T18:00:00Z, delivered: 2027-04-15T14:00:00Z}
  - id: ORD-72290
    customer: cus_303
    placed: 2027-04-05T10:00:00Z
    status: shipped
    total: 4800
    shipping: 500
    address: "1709 Sycamore Bend, Mobile, AL 36608"
    country: US
    items:
      - {name: Ring Light, price: 2700, quantity: 1}
      - {name: Copy Paper, price: 800, quantity: 2}
    shipments:
      - {status: in_transit, tracking: {carrier: USPS, number: "9400111899561352760947"}, shipped: 2027-04-06T16:00:00Z, last_scan: 2027-04-09T09:00:00Z, expected: 2027-04-12T18:00:00Z}
  - id: ORD-71420
    customer: cus_303
    placed: 2027-03-22T10:00:00Z
    status: delivered
    total: 4400
    shipping: 500
    address: "1709 Sycamore Bend, Mobile, AL 36608"
    country: US
    items:
      - {name: USB-C Hub, price: 3900, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: USPS, number: "9400111899561318842206"}, shipped: 2027-03-23T16:00:00Z, expected: 2027-03-26T18:00:00Z, delivered: 2027-03-26T14:00:00Z}
    returns:
      - {id: RMA-5512, items: [USB-C Hub], status: received, at: 2027-04-16T10:00:00Z}
  - id: ORD-72931
    customer: cus_304
    placed: 2027-04-18T10:00:00Z
    status: shipped
    total: 9400
    shipping: 0
    address: "45 Beacon Wharf, Unit 9, Portland, ME 04101"
    country: US
    items:
      - {name: Portable SSD, price: 9400, quantity: 1}
    shipments:
      - {status: in_transit, tracking: {carrier: FedEx, number: "784429915806"}, shipped: 2027-04-19T16:00:00Z, last_scan: 2027-04-21T09:00:00Z, expected: 2027-04-24T18:00:00Z}
  - id: ORD-72655
    customer: cus_304
    placed: 2027-04-13T10:00:00Z
    status: delivered
    total: 13500
    shipping: 0
    address: "45 Beacon Wharf, Unit 9, Portland, ME 04101"
    country: US
    items:
      - {name: Noise-Cancelling Headset, price: 13500, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: UPS, number: "1Z57R8V20340931277"}, shipped: 2027-04-14T16:00:00Z, expected: 2027-04-16T18:00:00Z, delivered: 2027-04-16T14:00:00Z}
  - id: ORD-70702
    customer: cus_304
    placed: 2027-03-03T10:00:00Z
    status: delivered
    total: 11000
    shipping: 0
    address: "45 Beacon Wharf, Unit 9, Portland, ME 04101"
    country: US
    items:
      - {name: Paper Shredder, price: 6800, quantity: 1}
      - {name: Laptop Stand, price: 4200, quantity: 1, option: Black}
    shipments:
      - {status: delivered, tracking: {carrier: FedEx, number: "784251664981"}, shipped: 2027-03-04T16:00:00Z, expected: 2027-03-08T18:00:00Z, delivered: 2027-03-08T14:00:00Z}
  - id: ORD-68015
    customer: cus_304
    placed: 2026-12-14T10:00:00Z
    status: delivered
    total: 3200
    shipping: 500
    address: "45 Beacon Wharf, Unit 9, Portland, ME 04101"
    country: US
    items:
      - {name: Ring Light, price: 2700, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: USPS, number: "9400111899561147725568"}, shipped: 2026-12-15T16:00:00Z, expected: 2026-12-18T18:00:00Z, delivered: 2026-12-18T14:00:00Z}
  - id: ORD-72858
    customer: cus_305
    placed: 2027-04-17T10:00:00Z
    status: shipped
    total: 3900
    shipping: 500
    address: "3324 Millrace Street, Dayton, OH 45410"
    country: US
    items:
      - {name: Footrest, price: 3400, quantity: 1}
    shipments:
      - {status: in_transit, tracking: {carrier: USPS, number: "9400111899561389154472"}, shipped: 2027-04-19T16:00:00Z, last_scan: 2027-04-21T09:00:00Z, expected: 2027-04-22T18:00:00Z}
  - id: ORD-72480
    customer: cus_305
    placed: 2027-04-09T10:00:00Z
    status: processing
    total: 7200
    shipping: 0
    address: "3324 Millrace Street, Dayton, OH 45410"
    country: US
    items:
      - {name: Monitor Arm, price: 7200, quantity: 1}
  - id: ORD-71655
    customer: cus_305
    placed: 2027-03-26T10:00:00Z
    status: delivered
    total: 6000
    shipping: 0
    address: "3324 Millrace Street, Dayton, OH 45410"
    country: US
    items:
      - {name: HD Webcam, price: 4700, quantity: 1}
      - {name: Gel Wrist Rest, price: 1300, quantity: 1, option: Blue}
    shipments:
      - {status: delivered, tracking: {carrier: UPS, number: "1Z57R8V20318446729"}, shipped: 2027-03-27T16:00:00Z, expected: 2027-03-31T18:00:00Z, delivered: 2027-03-31T14:00:00Z}
    returns:
      - {id: RMA-5547, items: [HD Webcam], status: received, at: 2027-04-19T10:00:00Z}
  - id: ORD-72402
    customer: cus_306
    placed: 2027-04-08T10:00:00Z
    status: shipped
    total: 6800
    shipping: 0
    address: "27 Fernhollow Court, Eugene, OR 97405"
    country: US
    items:
      - {name: Paper Shredder, price: 6800, quantity: 1}
    shipments:
      - {status: in_transit, tracking: {carrier: FedEx, number: "784395548127"}, shipped: 2027-04-09T16:00:00Z, last_scan: 2027-04-20T09:00:00Z, expected: 2027-04-14T18:00:00Z}
  - id: ORD-72050
    customer: cus_306
    placed: 2027-04-01T10:00:00Z
    status: delivered
    total: 5500
    shipping: 0
    address: "27 Fernhollow Court, Eugene, OR 97405"
    country: US
    items:
      - {name: Wireless Mouse, price: 2900, quantity: 1, option: White}
      - {name: Surge Protector, price: 2600, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: UPS, number: "1Z57R8V20326784415"}, shipped: 2027-04-02T16:00:00Z, expected: 2027-04-06T18:00:00Z, delivered: 2027-04-06T14:00:00Z}
    returns:
      - {id: RMA-5569, items: [Surge Protector], status: open, at: 2027-04-15T10:00:00Z}
  - id: ORD-71233
    customer: cus_306
    placed: 2027-03-17T10:00:00Z
    status: cancelled
    total: 3200
    shipping: 500
    address: "27 Fernhollow Court, Eugene, OR 97405"
    country: US
    items:
      - {name: Ring Light, price: 2700, quantity: 1}
  - id: ORD-70950
    customer: cus_306
    placed: 2027-03-08T10:00:00Z
    status: delivered
    total: 4100
    shipping: 500
    address: "27 Fernhollow Court, Eugene, OR 97405"
    country: US
    items:
      - {name: LED Desk Lamp, price: 3600, quantity: 1, option: Black}
    shipments:
      - {status: delivered, tracking: {carrier: USPS, number: "9400111899561296617754"}, shipped: 2027-03-09T16:00:00Z, expected: 2027-03-12T18:00:00Z, delivered: 2027-03-12T14:00:00Z}
    claims:
      - {items: [LED Desk Lamp], at: 2027-03-15T10:00:00Z}
  - id: ORD-73058
    customer: cus_307
    placed: 2027-04-21T14:25:00Z
    status: processing
    total: 6400
    shipping: 0
    address: "950 Kestrel Avenue, Raleigh, NC 27607"
    country: US
    items:
      - {name: Felt Desk Mat, price: 2200, quantity: 1, option: Small}
      - {name: Laptop Stand, price: 4200, quantity: 1, option: Silver}
  - id: ORD-72610
    customer: cus_307
    placed: 2027-04-12T10:00:00Z
    status: delivered
    total: 9400
    shipping: 0
    address: "950 Kestrel Avenue, Raleigh, NC 27607"
    country: US
    items:
      - {name: Portable SSD, price: 9400, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: FedEx, number: "784407782264"}, shipped: 2027-04-13T16:00:00Z, expected: 2027-04-16T18:00:00Z, delivered: 2027-04-16T14:00:00Z}
  - id: ORD-71980
    customer: cus_307
    placed: 2027-03-31T10:00:00Z
    status: delivered
    total: 5600
    shipping: 0
    address: "950 Kestrel Avenue, Raleigh, NC 27607"
    country: US
    items:
      - {name: Wireless Mouse, price: 2900, quantity: 1, option: Graphite}
      - {name: HDMI Cable, price: 900, quantity: 3, option: "3 ft"}
    shipments:
      - {status: delivered, tracking: {carrier: USPS, number: "9400111899561337948816"}, shipped: 2027-04-01T16:00:00Z, expected: 2027-04-05T18:00:00Z, delivered: 2027-04-13T14:00:00Z}
  - id: ORD-73062
    customer: cus_308
    placed: 2027-04-21T14:33:00Z
    status: processing
    total: 5300
    shipping: 0
    address: "2146 Ocotillo Street, El Paso, TX 79925"
    country: US
    items:
      - {name: Surge Protector, price: 2600, quantity: 1}
      - {name: Ring Light, price: 2700, quantity: 1}
  - id: ORD-72877
    customer: cus_308
    placed: 2027-04-17T12:00:00Z
    status: shipped
    total: 4400
    shipping: 500
    address: "2146 Ocotillo Street, El Paso, TX 79925"
    country: US
    items:
      - {name: USB-C Hub, price: 3900, quantity: 1}
    shipments:
      - {status: in_transit, tracking: {carrier: UPS, number: "1Z57R8V20348559164"}, shipped: 2027-04-20T16:00:00Z, last_scan: 2027-04-21T09:00:00Z, expected: 2027-04-26T18:00:00Z}
  - id: ORD-72702
    customer: cus_308
    placed: 2027-04-14T10:00:00Z
    status: delivered
    total: 6300
    shipping: 0
    discount_code: DESK10
    address: "2146 Ocotillo Street, El Paso, TX 79925"
    country: US
    items:
      - {name: LED Desk Lamp, price: 3600, quantity: 1, option: Black}
      - {name: Footrest, price: 3400, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: FedEx, number: "784412876695"}, shipped: 2027-04-15T16:00:00Z, expected: 2027-04-19T18:00:00Z, delivered: 2027-04-19T14:00:00Z}
  - id: ORD-73047
    customer: cus_401
    placed: 2027-04-21T14:07:00Z
    status: processing
    total: 5200
    shipping: 0
    currency: EUR
    address: "Am Finkenherd 31, 37075 Göttingen"
    country: DE
    items:
      - {name: Laptop Sleeve, price: 2400, quantity: 1, option: "13-inch"}
      - {name: Wall Charger, price: 2800, quantity: 1}
  - id: ORD-72515
    customer: cus_401
    placed: 2027-04-10T08:00:00Z
    status: delivered
    total: 6800
    shipping: 0
    currency: EUR
    address: "Am Finkenherd 31, 37075 Göttingen"
    country: DE
    items:
      - {name: Desktop Speakers, price: 4900, quantity: 1}
      - {name: Desk Organiser, price: 1900, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: DHL, number: JJD000390027716548}, shipped: 2027-04-12T16:00:00Z, expected: 2027-04-14T18:00:00Z, delivered: 2027-04-14T14:00:00Z}
  - id: ORD-72671
    customer: cus_402
    placed: 2027-04-13T12:00:00Z
    status: delivered
    total: 7800
    shipping: 0
    currency: EUR
    address: "17 impasse des Cordeliers Bleus, 21000 Dijon"
    country: FR
    items:
      - {name: Power Bank, price: 3900, quantity: 2}
    shipments:
      - {status: delivered, tracking: {carrier: Colissimo, number: "6A37712940586"}, shipped: 2027-04-14T16:00:00Z, expected: 2027-04-17T18:00:00Z, delivered: 2027-04-17T14:00:00Z}
  - id: ORD-70655
    customer: cus_402
    placed: 2027-03-02T10:00:00Z
    status: delivered
    total: 15000
    shipping: 0
    currency: EUR
    address: "17 impasse des Cordeliers Bleus, 21000 Dijon"
    country: FR
    items:
      - {name: Document Scanner, price: 13900, quantity: 1}
      - {name: Solar Calculator, price: 1100, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: Colissimo, number: "6A37654418872"}, shipped: 2027-03-03T16:00:00Z, expected: 2027-03-06T18:00:00Z, delivered: 2027-03-06T14:00:00Z}
  - id: ORD-72890
    customer: cus_403
    placed: 2027-04-17T14:00:00Z
    status: shipped
    total: 4300
    shipping: 600
    currency: EUR
    address: "Vicolo dei Tigli Alti 6, 06123 Perugia"
    country: IT
    items:
      - {name: Magnetic Whiteboard, price: 3700, quantity: 1}
    shipments:
      - {status: in_transit, tracking: {carrier: BRT, number: BRT0915528467}, shipped: 2027-04-19T16:00:00Z, last_scan: 2027-04-21T09:00:00Z, expected: 2027-04-23T18:00:00Z}
  - id: ORD-72444
    customer: cus_403
    placed: 2027-04-08T14:00:00Z
    status: delivered
    total: 5800
    shipping: 0
    currency: EUR
    address: "Vicolo dei Tigli Alti 6, 06123 Perugia"
    country: IT
    items:
      - {name: Laptop Sleeve, price: 2400, quantity: 1, option: "14-inch"}
      - {name: Vertical Mouse, price: 3400, quantity: 1, option: Black}
    shipments:
      - {status: delivered, tracking: {carrier: BRT, number: BRT0914276951}, shipped: 2027-04-09T16:00:00Z, expected: 2027-04-13T18:00:00Z, delivered: 2027-04-13T14:00:00Z}
  - id: ORD-73066
    customer: cus_404
    placed: 2027-04-21T14:40:00Z
    status: processing
    total: 5300
    shipping: 0
    currency: EUR
    address: "Travessa do Sobreiro Velho 12, 4710-229 Braga"
    country: PT
    items:
      - {name: Desk Organiser, price: 1900, quantity: 1}
      - {name: Vertical Mouse, price: 3400, quantity: 1, option: Grey}
  - id: ORD-72260
    customer: cus_404
    placed: 2027-04-04T10:00:00Z
    status: shipped
    total: 4200
    shipping: 600
    currency: EUR
    address: "Travessa do Sobreiro Velho 12, 4710-229 Braga"
    country: PT
    items:
      - {name: Wall Charger, price: 2800, quantity: 1}
      - {name: Ethernet Cable, price: 800, quantity: 1}
    shipments:
      - {status: in_transit, tracking: {carrier: CTT, number: DW518826497PT}, shipped: 2027-04-05T16:00:00Z, last_scan: 2027-04-08T09:00:00Z, expected: 2027-04-12T18:00:00Z}
  - id: ORD-72835
    customer: cus_405
    placed: 2027-04-16T14:00:00Z
    status: shipped
    total: 3800
    shipping: 600
    currency: EUR
    address: "Lisdoddesingel 58, 7412 KD Deventer"
    country: NL
    items:
      - {name: Power Bank, price: 3200, quantity: 1}
    shipments:
      - {status: in_transit, tracking: {carrier: PostNL, number: "3SOFFC774291586"}, shipped: 2027-04-19T16:00:00Z, last_scan: 2027-04-21T09:00:00Z, expected: 2027-04-22T18:00:00Z}
  - id: ORD-71590
    customer: cus_405
    placed: 2027-03-25T10:00:00Z
    status: delivered
    total: 5500
    shipping: 600
    currency: EUR
    address: "Lisdoddesingel 58, 7412 KD Deventer"
    country: NL
    items:
      - {name: Desktop Speakers, price: 4900, quantity: 1}
    shipments:
      - {status: delivered, tracking: {carrier: PostNL, number: "3SOFFC772658419"}, shipped: 2027-03-26T16:00:00Z, expected: 2027-03-30T18:00:00Z, delivered: 2027-03-30T14:00:00Z}
    returns:
      - {id: RMA-5551, items: [Desktop Speakers], status: received, at: 2027-04-19T10:00:00Z}

payments:
  - {id: pay_73051, customer: cus_301, order: ORD-73051, amount: 5200, at: 2027-04-21T14:12:05Z, card: "6174"}
  - {id: pay_72810, customer: cus_301, order: ORD-72810, amount: 5900, at: 2027-04-16T10:00:05Z, card: "6174"}
  - {id: pay_72204, customer: cus_301, order: ORD-72204, amount: 8900, at: 2027-04-03T10:00:05Z, card: "6174"}
  - {id: pay_70488, customer: cus_301, order: ORD-70488, amount: 3900, at: 2027-02-24T10:00:05Z, card: "6174"}
  - {id: pay_73044, customer: cus_302, order: ORD-73044, amount: 17300, at: 2027-04-21T14:02:05Z, card: "2859"}
  - {id: pay_72766, customer: cus_302, order: ORD-72766, amount: 11100, at: 2027-04-15T10:00:05Z, card: "2859"}
  - {id: pay_72331, customer: cus_302, order: ORD-72331, amount: 10200, at: 2027-04-06T10:00:05Z, card: "2859"}
  - {id: pay_72540, customer: cus_303, order: ORD-72540, amount: 10600, at: 2027-04-10T10:00:05Z, card: "9462"}
  - {id: pay_72290, customer: cus_303, order: ORD-72290, amount: 4800, at: 2027-04-05T10:00:05Z, card: "9462"}
  - {id: pay_71420, customer: cus_303, order: ORD-71420, amount: 4400, at: 2027-03-22T10:00:05Z, card: "9462"}
  - {id: pay_72931, customer: cus_304, order: ORD-72931, amount: 9400, at: 2027-04-18T10:00:05Z, card: "1187"}
  - {id: pay_72655, customer: cus_304, order: ORD-72655, amount: 13500, at: 2027-04-13T10:00:05Z, card: "1187"}
  - {id: pay_70702, customer: cus_304, order: ORD-70702, amount: 11000, at: 2027-03-03T10:00:05Z, card: "1187"}
  - {id: pay_68015, customer: cus_304, order: ORD-68015, amount: 3200, at: 2026-12-14T10:00:05Z, card: "1187"}
  - {id: pay_72858, customer: cus_305, order: ORD-72858, amount: 3900, at: 2027-04-17T10:00:05Z, card: "7526"}
  - {id: pay_72858b, customer: cus_305, order: ORD-72858, amount: 3900, at: 2027-04-17T10:00:31Z, card: "7526"}
  - {id: pay_72480, customer: cus_305, order: ORD-72480, amount: 7200, at: 2027-04-09T10:00:05Z, card: "7526"}
  - {id: pay_71655, customer: cus_305, order: ORD-71655, amount: 6000, at: 2027-03-26T10:00:05Z, card: "7526"}
  - {id: pay_72402, customer: cus_306, order: ORD-72402, amount: 6800, at: 2027-04-08T10:00:05Z, card: "4891"}
  - {id: pay_72050, customer: cus_306, order: ORD-72050, amount: 5500, at: 2027-04-01T10:00:05Z, card: "4891"}
  - {id: pay_71233, customer: cus_306, order: ORD-71233, amount: 3200, at: 2027-03-17T10:00:05Z, card: "4891"}
  - {id: pay_70950, customer: cus_306, order: ORD-70950, amount: 4100, at: 2027-03-08T10:00:05Z, card: "4891"}
  - {id: pay_73058, customer: cus_307, order: ORD-73058, amount: 6400, at: 2027-04-21T14:25:05Z, card: "8245"}
  - {id: pay_72610, customer: cus_307, order: ORD-72610, amount: 9400, at: 2027-04-12T10:00:05Z, card: "8245"}
  - {id: pay_72610b, customer: cus_307, order: ORD-72610, amount: 9400, at: 2027-04-12T10:00:48Z, card: "8245"}
  - {id: pay_71980, customer: cus_307, order: ORD-71980, amount: 5600, at: 2027-03-31T10:00:05Z, card: "8245"}
  - {id: pay_73062, customer: cus_308, order: ORD-73062, amount: 5300, at: 2027-04-21T14:33:05Z, card: "5718"}
  - {id: pay_72877, customer: cus_308, order: ORD-72877, amount: 4400, at: 2027-04-17T12:00:05Z, card: "5718"}
  - {id: pay_72702, customer: cus_308, order: ORD-72702, amount: 6300, at: 2027-04-14T10:00:05Z, card: "5718"}
  - {id: pay_73047, customer: cus_401, order: ORD-73047, amount: 5200, currency: EUR, at: 2027-04-21T14:07:05Z, card: "2694"}
  - {id: pay_72515, customer: cus_401, order: ORD-72515, amount: 6800, currency: EUR, at: 2027-04-10T08:00:05Z, card: "2694"}
  - {id: pay_72671, customer: cus_402, order: ORD-72671, amount: 7800, currency: EUR, at: 2027-04-13T12:00:05Z, card: "7753"}
  - {id: pay_70655, customer: cus_402, order: ORD-70655, amount: 15000, currency: EUR, at: 2027-03-02T10:00:05Z, card: "7753"}
  - {id: pay_72890, customer: cus_403, order: ORD-72890, amount: 4300, currency: EUR, at: 2027-04-17T14:00:05Z, card: "1928"}
  - {id: pay_72890b, customer: cus_403, order: ORD-72890, amount: 4300, currency: EUR, at: 2027-04-17T14:00:19Z, card: "1928"}
  - {id: pay_72444, customer: cus_403, order: ORD-72444, amount: 5800, currency: EUR, at: 2027-04-08T14:00:05Z, card: "1928"}
  - {id: pay_73066, customer: cus_404, order: ORD-73066, amount: 5300, currency: EUR, at: 2027-04-21T14:40:05Z, card: "6481"}
  - {id: pay_72260, customer: cus_404, order: ORD-72260, amount: 4200, currency: EUR, at: 2027-04-04T10:00:05Z, card: "6481"}
  - {id: pay_72835, customer: cus_405, order: ORD-72835, amount: 3800, currency: EUR, at: 2027-04-16T14:00:05Z, card: "9375"}
  - {id: pay_71590, customer: cus_405, order: ORD-71590, amount: 5500, currency: EUR, at: 2027-03-25T10:00:05Z, card: "9375"}
  - {id: pay_inv301, customer: cus_301, invoice: inv_301, amount: 1199, at: 2027-04-06T12:00:04Z, card: "6174"}
  - {id: pay_inv302, customer: cus_302, invoice: inv_302, amount: 599, at: 2027-04-11T12:00:04Z, card: "2859"}
  - {id: pay_inv303, customer: cus_303, invoice: inv_303, amount: 599, at: 2027-03-02T12:00:04Z, card: "9462"}
  - {id: pay_inv304, customer: cus_304, invoice: inv_304, amount: 2924, at: 2027-04-15T12:00:04Z, card: "1187"}
  - {id: pay_inv305, customer: cus_305, invoice: inv_305, amount: 1199, at: 2027-04-18T12:00:04Z, card: "7526", status: failed}
  - {id: pay_inv306, customer: cus_306, invoice: inv_306, amount: 599, at: 2027-04-03T12:00:04Z, card: "4891"}
  - {id: pay_inv307, customer: cus_307, invoice: inv_307, amount: 1199, at: 2027-04-19T12:00:04Z, card: "8245"}
  - {id: pay_inv308, customer: cus_308, invoice: inv_308, amount: 599, at: 2027-04-08T12:00:04Z, card: "5718"}
  - {id: pay_inv401, customer: cus_401, invoice: inv_401, amount: 549, currency: EUR, at: 2027-04-09T12:00:04Z, card: "2694"}
  - {id: pay_inv402, customer: cus_402, invoice: inv_402, amount: 1399, currency: EUR, at: 2027-04-12T12:00:04Z, card: "7753"}
  - {id: pay_inv403, customer: cus_403, invoice: inv_403, amount: 549, currency: EUR, at: 2027-03-05T12:00:04Z, card: "1928"}
  - {id: pay_inv405, customer: cus_405, invoice: inv_405, amount: 1399, currency: EUR, at: 2027-04-14T12:00:04Z, card: "9375"}

refunds:
  - {id: re_71420, payment: pay_71420, amount: 3900, status: pending, at: 2027-04-19T10:00:00Z}
  - {id: re_71233, payment: pay_71233, amount: 3200, status: succeeded, at: 2027-03-17T11:00:00Z}

plans:
  - {name: Occasional, price: 599, interval: month}
  - {name: Everyday, price: 1199, interval: month}
  - {name: Workhorse, price: 2349, interval: month}
  - {name: Eco, price: 549, currency: EUR, interval: month}
  - {name: Studio, price: 1399, currency: EUR, interval: month}

subscriptions:
  - {id: sub_301, customer: cus_301, plan: Everyday, renews: 2027-05-06T12:00:00Z, status: active}
  - {id: sub_302, customer: cus_302, plan: Occasional, renews: 2027-05-11T12:00:00Z, status: active}
  - {id: sub_303, customer: cus_303, plan: Occasional, renews: 2027-06-02T12:00:00Z, status: paused}
  - {id: sub_304, customer: cus_304, plan: Workhorse, renews: 2027-05-15T12:00:00Z, status: active}
  - {id: sub_305, customer: cus_305, plan: Everyday, renews: 2027-05-18T12:00:00Z, status: past_due}
  - {id: sub_306, customer: cus_306, plan: Occasional, renews: 2027-05-03T12:00:00Z, status: active, cancels: 2027-05-03T12:00:00Z}
  - {id: sub_307, customer: cus_307, plan: Everyday, renews: 2027-05-19T12:00:00Z, status: active}
  - {id: sub_308, customer: cus_308, plan: Occasional, renews: 2027-05-08T12:00:00Z, status: active}
  - {id: sub_401, customer: cus_401, plan: Eco, renews: 2027-05-09T12:00:00Z, status: active}
  - {id: sub_402, customer: cus_402, plan: Studio, renews: 2027-05-12T12:00:00Z, status: active}
  - {id: sub_403, customer: cus_403, plan: Eco, renews: 2027-06-05T12:00:00Z, status: paused}
  - {id: sub_405, customer: cus_405, plan: Studio, renews: 2027-05-14T12:00:00Z, status: active}

invoices:
  - id: inv_301
    customer: cus_301
    subscription: sub_301
    at: 2027-04-06T12:00:00Z
    status: paid
    lines:
      - {id: line_301a, description: Everyday ink plan, amount: 1199}
  - id: inv_302
    customer: cus_302
    subscription: sub_302
    at: 2027-04-11T12:00:00Z
    status: paid
    lines:
      - {id: line_302a, description: Occasional ink plan, amount: 599}
  - id: inv_303
    customer: cus_303
    subscription: sub_303
    at: 2027-03-02T12:00:00Z
    status: paid
    lines:
      - {id: line_303a, description: Occasional ink plan, amount: 599}
  - id: inv_304
    customer: cus_304
    subscription: sub_304
    at: 2027-04-15T12:00:00Z
    status: paid
    lines:
      - {id: line_304a, description: Workhorse ink plan, amount: 2349}
      - {id: line_304b, description: Prorated upgrade from Everyday to Workhorse, amount: 575, proration: true}
  - id: inv_305
    customer: cus_305
    subscription: sub_305
    at: 2027-04-18T12:00:00Z
    status: open
    lines:
      - {id: line_305a, description: Everyday ink plan, amount: 1199}
  - id: inv_306
    customer: cus_306
    subscription: sub_306
    at: 2027-04-03T12:00:00Z
    status: paid
    lines:
      - {id: line_306a, description: Occasional ink plan, amount: 599}
  - id: inv_307
    customer: cus_307
    subscription: sub_307
    at: 2027-04-19T12:00:00Z
    status: paid
    lines:
      - {id: line_307a, description: Everyday ink plan, amount: 1199}
  - id: inv_308
    customer: cus_308
    subscription: sub_308
    at: 2027-04-08T12:00:00Z
    status: paid
    lines:
      - {id: line_308a, description: Occasional ink plan, amount: 599}
  - id: inv_401
    customer: cus_401
    subscription: sub_401
    at: 2027-04-09T12:00:00Z
    status: paid
    currency: EUR
    lines:
      - {id: line_401a, description: Eco ink plan, amount: 549}
  - id: inv_402
    customer: cus_402
    subscription: sub_402
    at: 2027-04-12T12:00:00Z
    status: paid
    currency: EUR
    lines:
      - {id: line_402a, description: Studio ink plan, amount: 1399}
  - id: inv_403
    customer: cus_403
    subscription: sub_403
    at: 2027-03-05T12:00:00Z
    status: paid
    currency: EUR
    lines:
      - {id: line_403a, description: Eco ink plan, amount: 549}
  - id: inv_405
    customer: cus_405
    subscription: sub_405
    at: 2027-04-14T12:00:00Z
    status: paid
    currency: EUR
    lines:
      - {id: line_405a, description: Studio ink plan, amount: 1399}
