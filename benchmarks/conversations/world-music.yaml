# A musical-instrument and audio shop with a lessons membership. Every person and address is invented.
now: 2027-11-18T15:00:00Z
customers:
- id: cus_501
  name: Calloway Brisk
  email: calloway.brisk@example.org
  region: US
  marketing: true
- id: cus_502
  name: Ingrid Vantongeren
  email: ingrid.vantongeren@example.net
  region: US
  marketing: true
- id: cus_503
  name: Darnell Whitlocke
  email: darnell.whitlocke@example.org
  region: US
  marketing: true
- id: cus_504
  name: Rosalind Achebe-Kerr
  email: rosalind.achebe-kerr@example.org
  region: US
  marketing: true
  tier: vip
- id: cus_505
  name: Teo Marangoz
  email: teo.marangoz@example.org
  region: US
  marketing: true
- id: cus_506
  name: Bethany Skarsgill
  email: bethany.skarsgill@example.org
  region: US
  marketing: true
- id: cus_507
  name: Eugene Pallister
  email: eugene.pallister@example.com
  region: US
  marketing: true
- id: cus_508
  name: Kiki Ramanathan
  email: kiki.ramanathan@example.com
  region: US
  marketing: true
- id: cus_509
  name: Lowell Fairweather
  email: lowell.fairweather@example.net
  region: US
  marketing: true
- id: cus_510
  name: Marisol Dentremont
  email: marisol.dentremont@example.net
  region: US
  marketing: true
- id: cus_511
  name: Anders Okafor
  email: anders.okafor@example.net
  region: US
  marketing: true
- id: cus_512
  name: Hattie Grosvenor
  email: hattie.grosvenor@example.org
  region: US
  marketing: true
- id: cus_601
  name: Íñigo Zubeldaña
  email: inigo.zubeldana@example.net
  region: EU
  marketing: true
- id: cus_602
  name: Korbinian Aschenwald
  email: korbinian.aschenwald@example.org
  region: EU
  marketing: true
- id: cus_603
  name: Solène Kerbriand
  email: solene.kerbriand@example.net
  region: EU
  marketing: true
- id: cus_604
  name: Duarte Mourisca
  email: duarte.mourisca@example.net
  region: EU
  marketing: true
- id: cus_605
  name: Ludovica Pennacchi
  email: ludovica.pennacchi@example.com
  region: EU
  marketing: true
- id: cus_606
  name: Wessel Kraaijenhof
  email: wessel.kraaijenhof@example.com
  region: EU
  marketing: true
products:
- name: Concert Ukulele
  price: 5800
  description: Mahogany ukulele with 18 frets. Comes with a gig bag.
  stock: 17
- name: Acoustic Guitar
  price: 21900
  description: Dreadnought with a solid spruce top and rosewood back.
  variants:
  - option: Natural
    stock: 6
  - option: Sunburst
    stock: 4
- name: Studio Headphones
  price: 7900
  description: Closed-back, wired, over-ear. Impedance of 38 ohms.
  stock: 21
- name: Dynamic Microphone
  price: 5500
  description: Cardioid vocal microphone with an XLR output. Needs no phantom power.
  stock: 18
- name: Audio Interface
  price: 11900
  description: Two-input USB-C recording box. Records at up to 192 kHz.
  stock: 9
- name: Guitar Strings
  price: 900
  description: One set of phosphor bronze strings.
  variants:
  - option: Light
    stock: 120
  - option: Medium
    stock: 85
  - option: Heavy
    stock: 0
    restock: 2027-12-09
- name: Guitar Strap
  price: 2600
  description: Leather strap, adjustable up to 56 inches.
  variants:
  - option: Black
    stock: 20
  - option: Brown
    stock: 14
  - option: Red
    stock: 0
    restock: 2028-01-12
- name: Instrument Cable
  price: 1700
  description: Braided quarter-inch jack lead, 15 feet long.
  stock: 64
- name: Clip-On Tuner
  price: 1400
  description: Chromatic tuner. Takes one CR2032 battery.
  stock: 48
- name: Capo
  price: 1500
  description: Spring clamp for six-string guitars.
  variants:
  - option: Silver
    stock: 26
  - option: Gold
    stock: 12
- name: Drumsticks
  price: 1200
  description: One pair of hickory sticks.
  variants:
  - option: 5A
    stock: 70
  - option: 5B
    stock: 44
  - option: 7A
    stock: 31
- name: Practice Pad
  price: 2900
  description: Quiet rubber drum pad, 12 inches across.
  stock: 23
- name: Sustain Pedal
  price: 2300
  description: Piano-style foot pedal with a polarity switch.
  stock: 27
- name: Music Stand
  price: 3100
  description: Folding steel stand for sheet music.
  stock: 19
- name: Metronome
  price: 3600
  description: Wind-up wooden metronome, 40 to 208 beats a minute.
  stock: 0
- name: Harmonica
  price: 3300
  description: Ten-hole diatonic blues harp.
  variants:
  - option: Key of C
    stock: 15
  - option: Key of G
    stock: 10
  - option: Key of A
    stock: 0
    restock: 2027-12-15
- name: Clarinet Reeds
  price: 2200
  description: Box of ten cane reeds. Cannot be taken back, for hygiene.
  tags:
  - final_sale
  stock: 40
- name: Practice Amp
  price: 9900
  description: 20-watt guitar amplifier with a headphone output. Weighs 13 lb.
  stock: 8
- name: Digital Piano
  price: 44900
  description: 88 weighted keys and built-in speakers.
  stock: 4
- name: Tambourine
  price: 1800
  description: Beech frame, 25 cm across, with a double row of jingles.
  currency: EUR
  stock: 25
- name: Violin Bow
  price: 4900
  description: Brazilwood bow with natural horsehair.
  currency: EUR
  variants:
  - option: 4/4
    stock: 10
  - option: 3/4
    stock: 7
  - option: 1/2
    stock: 0
    restock: 2027-12-14
- name: Soprano Recorder
  price: 2100
  description: Maple recorder with baroque fingering.
  currency: EUR
  stock: 30
- name: Piano Bench
  price: 8900
  description: Padded bench with adjustable height. Carries up to 130 kg.
  currency: EUR
  stock: 6
- name: Bluetooth Speaker
  price: 5200
  description: Portable speaker that plays for 14 hours on a charge.
  currency: EUR
  variants:
  - option: Black
    stock: 13
  - option: Blue
    stock: 9
- name: Turntable
  price: 15900
  description: Belt-drive record player with a built-in preamp.
  currency: EUR
  stock: 5
- name: Earplugs
  price: 1600
  description: One pair of filtered plugs that lower sound by 19 dB.
  currency: EUR
  stock: 52
- name: Guitar Case
  price: 4600
  description: Padded case for a classical guitar.
  currency: EUR
  variants:
  - option: Grey
    stock: 8
  - option: Green
    stock: 6
- name: Maracas
  price: 1300
  description: One pair of wooden maracas.
  currency: EUR
  stock: 34
- name: Rosin
  price: 800
  description: Light rosin for violin and viola.
  currency: EUR
  stock: 75
- name: Christmas Songbook
  price: 1100
  description: Last year's edition, with 60 carols.
  currency: EUR
  tags:
  - final_sale
  stock: 14
discounts:
- code: ENCORE15
  percent: 15
  ends: 2027-12-28T12:00:00Z
- code: TEMPO8
  amount: 800
  minimum: 5000
  ends: 2027-12-13T12:00:00Z
- code: BACKSTAGE
  percent: 20
  minimum: 25000
  ends: 2027-12-08T12:00:00Z
- code: SCHOOL30
  percent: 30
  ends: 2027-09-30T12:00:00Z
orders:
- id: ORD-91804
  customer: cus_501
  placed: 2027-11-18T14:19:00Z
  status: processing
  total: 5600
  shipping: 500
  address: 731 Delmar Avenue, Memphis, TN 38105
  country: US
  items:
  - name: Guitar Strings
    price: 900
    quantity: 4
    option: Light
  - name: Capo
    price: 1500
    quantity: 1
    option: Silver
- id: ORD-91377
  customer: cus_501
  placed: 2027-11-13T10:00:00Z
  status: shipped
  total: 9900
  shipping: 0
  address: 731 Delmar Avenue, Memphis, TN 38105
  country: US
  items:
  - name: Practice Amp
    price: 9900
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: 1Z6R3V780320750364
    shipped: 2027-11-14T16:00:00Z
    expected: 2027-11-19T18:00:00Z
    last_scan: 2027-11-17T19:00:00Z
- id: ORD-90762
  customer: cus_501
  placed: 2027-11-04T10:00:00Z
  status: delivered
  total: 7400
  shipping: 0
  address: 731 Delmar Avenue, Memphis, TN 38105
  country: US
  items:
  - name: Guitar Strap
    price: 2600
    quantity: 1
    option: Black
  - name: Instrument Cable
    price: 1700
    quantity: 2
  - name: Clip-On Tuner
    price: 1400
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780337281080
    shipped: 2027-11-05T16:00:00Z
    expected: 2027-11-08T18:00:00Z
    delivered: 2027-11-08T14:00:00Z
- id: ORD-91420
  customer: cus_502
  placed: 2027-11-14T10:00:00Z
  status: shipped
  total: 47200
  shipping: 0
  address: 24 Lighthouse Road, Portland, ME 04108
  country: US
  items:
  - name: Digital Piano
    price: 44900
    quantity: 1
  - name: Sustain Pedal
    price: 2300
    quantity: 1
  shipments:
  - items:
    - Digital Piano
    status: in_transit
    tracking:
      carrier: USPS
      number: "9400109343888841178655"
    shipped: 2027-11-15T16:00:00Z
    expected: 2027-11-20T18:00:00Z
    last_scan: 2027-11-17T19:00:00Z
  - items:
    - Sustain Pedal
    status: in_transit
    tracking:
      carrier: FedEx
      number: "783721722320"
    shipped: 2027-11-15T16:00:00Z
    expected: 2027-11-21T18:00:00Z
    last_scan: 2027-11-17T19:00:00Z
- id: ORD-90911
  customer: cus_502
  placed: 2027-11-07T10:00:00Z
  status: delivered
  total: 8900
  shipping: 0
  address: 24 Lighthouse Road, Portland, ME 04108
  country: US
  items:
  - name: Metronome
    price: 3600
    quantity: 1
  - name: Music Stand
    price: 3100
    quantity: 1
  - name: Clarinet Reeds
    price: 2200
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "782361486577"
    shipped: 2027-11-08T16:00:00Z
    expected: 2027-11-11T18:00:00Z
    delivered: 2027-11-11T14:00:00Z
- id: ORD-91811
  customer: cus_503
  placed: 2027-11-18T14:29:00Z
  status: processing
  total: 5800
  shipping: 500
  address: 3902 Chene Street, Detroit, MI 48207
  country: US
  items:
  - name: Drumsticks
    price: 1200
    quantity: 2
    option: 5A
  - name: Practice Pad
    price: 2900
    quantity: 1
- id: ORD-90533
  customer: cus_503
  placed: 2027-10-30T10:00:00Z
  status: shipped
  total: 6000
  shipping: 500
  address: 3902 Chene Street, Detroit, MI 48207
  country: US
  items:
  - name: Dynamic Microphone
    price: 5500
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "787103706111"
    shipped: 2027-10-31T16:00:00Z
    expected: 2027-11-06T18:00:00Z
    last_scan: 2027-11-04T19:00:00Z
- id: ORD-91050
  customer: cus_503
  placed: 2027-11-09T10:00:00Z
  status: delivered
  total: 9400
  shipping: 0
  address: 3902 Chene Street, Detroit, MI 48207
  country: US
  items:
  - name: Studio Headphones
    price: 9400
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "780244578252"
    shipped: 2027-11-10T16:00:00Z
    expected: 2027-11-13T18:00:00Z
    delivered: 2027-11-13T14:00:00Z
- id: ORD-91466
  customer: cus_504
  placed: 2027-11-15T10:00:00Z
  status: shipped
  total: 3600
  shipping: 500
  address: 15 Belvedere Place, Montclair, NJ 07042
  country: US
  items:
  - name: Music Stand
    price: 3100
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "786610832579"
    shipped: 2027-11-16T16:00:00Z
    expected: 2027-11-22T18:00:00Z
    last_scan: 2027-11-17T19:00:00Z
- id: ORD-88340
  customer: cus_504
  placed: 2027-09-24T10:00:00Z
  status: delivered
  total: 9100
  shipping: 0
  address: 15 Belvedere Place, Montclair, NJ 07042
  country: US
  items:
  - name: Concert Ukulele
    price: 5800
    quantity: 1
  - name: Harmonica
    price: 3300
    quantity: 1
    option: Key of C
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400116379123707609056"
    shipped: 2027-09-25T16:00:00Z
    expected: 2027-09-29T18:00:00Z
    delivered: 2027-09-29T14:00:00Z
- id: ORD-90988
  customer: cus_504
  placed: 2027-11-08T10:00:00Z
  status: delivered
  total: 11900
  shipping: 0
  address: 15 Belvedere Place, Montclair, NJ 07042
  country: US
  items:
  - name: Audio Interface
    price: 11900
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780335491781
    shipped: 2027-11-09T16:00:00Z
    expected: 2027-11-12T18:00:00Z
    delivered: 2027-11-12T14:00:00Z
- id: ORD-91815
  customer: cus_505
  placed: 2027-11-18T14:26:00Z
  status: processing
  total: 17400
  shipping: 0
  address: 1188 Valencia Court, Apt 4, Oakland, CA 94606
  country: US
  items:
  - name: Audio Interface
    price: 11900
    quantity: 1
  - name: Dynamic Microphone
    price: 5500
    quantity: 1
- id: ORD-90205
  customer: cus_505
  placed: 2027-10-25T10:00:00Z
  status: delivered
  total: 9600
  shipping: 0
  address: 1188 Valencia Court, Apt 4, Oakland, CA 94606
  country: US
  items:
  - name: Studio Headphones
    price: 7900
    quantity: 1
  - name: Instrument Cable
    price: 1700
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780393676418
    shipped: 2027-10-26T16:00:00Z
    expected: 2027-10-29T18:00:00Z
    delivered: 2027-10-29T14:00:00Z
  returns:
  - id: RMA-1205
    items:
    - Studio Headphones
    status: received
    at: 2027-11-17T10:00:00Z
- id: ORD-91298
  customer: cus_506
  placed: 2027-11-12T10:00:00Z
  status: shipped
  total: 6300
  shipping: 500
  address: 560 Cottonwood Drive, Provo, UT 84604
  country: US
  items:
  - name: Concert Ukulele
    price: 5800
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: 1Z6R3V780397363453
    shipped: 2027-11-13T16:00:00Z
    expected: 2027-11-19T18:00:00Z
    last_scan: 2027-11-17T19:00:00Z
- id: ORD-90410
  customer: cus_506
  placed: 2027-10-28T10:00:00Z
  status: delivered
  total: 5900
  shipping: 500
  address: 560 Cottonwood Drive, Provo, UT 84604
  country: US
  items:
  - name: Sustain Pedal
    price: 2300
    quantity: 1
  - name: Music Stand
    price: 3100
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "783794778488"
    shipped: 2027-10-29T16:00:00Z
    expected: 2027-11-02T18:00:00Z
    delivered: 2027-11-02T14:00:00Z
  returns:
  - id: RMA-1410
    items:
    - Music Stand
    status: received
    at: 2027-11-16T10:00:00Z
- id: ORD-90840
  customer: cus_507
  placed: 2027-11-05T10:00:00Z
  status: delivered
  total: 5200
  shipping: 500
  address: 9 Chapel Green, Lancaster, PA 17603
  country: US
  items:
  - name: Harmonica
    price: 3300
    quantity: 1
    option: Key of C
  - name: Clip-On Tuner
    price: 1400
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "780042306794"
    shipped: 2027-11-06T16:00:00Z
    expected: 2027-11-09T18:00:00Z
    delivered: 2027-11-09T14:00:00Z
- id: ORD-88615
  customer: cus_507
  placed: 2027-09-28T10:00:00Z
  status: delivered
  total: 9900
  shipping: 0
  address: 9 Chapel Green, Lancaster, PA 17603
  country: US
  items:
  - name: Practice Amp
    price: 9900
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400135927580689035815"
    shipped: 2027-09-29T16:00:00Z
    expected: 2027-10-03T18:00:00Z
    delivered: 2027-10-03T14:00:00Z
- id: ORD-91819
  customer: cus_508
  placed: 2027-11-18T14:32:00Z
  status: processing
  total: 4500
  shipping: 500
  address: 2044 Guadalupe Lane, Austin, TX 78705
  country: US
  items:
  - name: Guitar Strap
    price: 2600
    quantity: 1
    option: Brown
  - name: Clip-On Tuner
    price: 1400
    quantity: 1
- id: ORD-91823
  customer: cus_508
  placed: 2027-11-18T14:36:00Z
  status: processing
  total: 6300
  shipping: 500
  address: 2044 Guadalupe Lane, Austin, TX 78705
  country: US
  items:
  - name: Concert Ukulele
    price: 5800
    quantity: 1
- id: ORD-90677
  customer: cus_508
  placed: 2027-11-03T10:00:00Z
  status: delivered
  total: 7000
  shipping: 0
  address: 2044 Guadalupe Lane, Austin, TX 78705
  country: US
  items:
  - name: Dynamic Microphone
    price: 5500
    quantity: 1
  - name: Capo
    price: 1500
    quantity: 1
    option: Gold
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780381356955
    shipped: 2027-11-04T16:00:00Z
    expected: 2027-11-07T18:00:00Z
    delivered: 2027-11-07T14:00:00Z
- id: ORD-90719
  customer: cus_509
  placed: 2027-11-03T10:00:00Z
  status: shipped
  total: 21900
  shipping: 0
  address: 417 Birchmont Street, Spokane, WA 99205
  country: US
  items:
  - name: Acoustic Guitar
    price: 21900
    quantity: 1
    option: Sunburst
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: 1Z6R3V780380256345
    shipped: 2027-11-04T16:00:00Z
    expected: 2027-11-11T18:00:00Z
    last_scan: 2027-11-17T19:00:00Z
- id: ORD-90120
  customer: cus_509
  placed: 2027-10-23T10:00:00Z
  status: delivered
  total: 6500
  shipping: 0
  address: 417 Birchmont Street, Spokane, WA 99205
  country: US
  items:
  - name: Practice Pad
    price: 2900
    quantity: 1
  - name: Drumsticks
    price: 1200
    quantity: 3
    option: 5B
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "788940290518"
    shipped: 2027-10-24T16:00:00Z
    expected: 2027-10-28T18:00:00Z
    delivered: 2027-10-28T14:00:00Z
  returns:
  - id: RMA-1120
    items:
    - Practice Pad
    status: open
    at: 2027-11-14T10:00:00Z
- id: ORD-91133
  customer: cus_510
  placed: 2027-11-10T10:00:00Z
  status: delivered
  total: 9900
  shipping: 0
  address: 86 Esplanade Row, Lafayette, LA 70501
  country: US
  items:
  - name: Practice Amp
    price: 9900
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400162183566207970779"
    shipped: 2027-11-11T16:00:00Z
    expected: 2027-11-15T18:00:00Z
    delivered: 2027-11-15T14:00:00Z
- id: ORD-90370
  customer: cus_510
  placed: 2027-10-27T10:00:00Z
  status: delivered
  total: 3800
  shipping: 500
  address: 86 Esplanade Row, Lafayette, LA 70501
  country: US
  items:
  - name: Harmonica
    price: 3300
    quantity: 1
    option: Key of G
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "786029422159"
    shipped: 2027-10-28T16:00:00Z
    expected: 2027-11-01T18:00:00Z
    delivered: 2027-11-07T14:00:00Z
- id: ORD-91005
  customer: cus_511
  placed: 2027-11-08T10:00:00Z
  status: delivered
  total: 8400
  shipping: 0
  address: 1250 Summit Walk, Saint Paul, MN 55105
  country: US
  items:
  - name: Concert Ukulele
    price: 6600
    quantity: 1
  - name: Guitar Strings
    price: 900
    quantity: 2
    option: Medium
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780304628958
    shipped: 2027-11-09T16:00:00Z
    expected: 2027-11-12T18:00:00Z
    delivered: 2027-11-12T14:00:00Z
- id: ORD-83402
  customer: cus_511
  placed: 2027-07-11T10:00:00Z
  status: delivered
  total: 7900
  shipping: 0
  address: 1250 Summit Walk, Saint Paul, MN 55105
  country: US
  items:
  - name: Studio Headphones
    price: 7900
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: 1Z6R3V780354820160
    shipped: 2027-07-12T16:00:00Z
    expected: 2027-07-15T18:00:00Z
    delivered: 2027-07-15T14:00:00Z
- id: ORD-90950
  customer: cus_512
  placed: 2027-11-07T10:00:00Z
  status: delivered
  total: 4500
  shipping: 500
  address: 72 Peachtree Hollow, Athens, GA 30605
  country: US
  items:
  - name: Sustain Pedal
    price: 2300
    quantity: 1
  - name: Instrument Cable
    price: 1700
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "780376631260"
    shipped: 2027-11-08T16:00:00Z
    expected: 2027-11-11T18:00:00Z
    delivered: 2027-11-11T14:00:00Z
- id: ORD-88901
  customer: cus_512
  placed: 2027-10-04T10:00:00Z
  status: delivered
  total: 1900
  shipping: 500
  address: 72 Peachtree Hollow, Athens, GA 30605
  country: US
  items:
  - name: Clip-On Tuner
    price: 1400
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "786783469161"
    shipped: 2027-10-05T16:00:00Z
    expected: 2027-10-09T18:00:00Z
    delivered: 2027-10-09T14:00:00Z
  claims:
  - items:
    - Clip-On Tuner
    at: 2027-10-11T10:00:00Z
- id: ORD-91827
  customer: cus_601
  placed: 2027-11-18T14:39:00Z
  status: processing
  total: 6350
  shipping: 450
  currency: EUR
  address: Calle de la Fragua 22, 47002 Valladolid
  country: ES
  items:
  - name: Guitar Case
    price: 4600
    quantity: 1
    option: Grey
  - name: Maracas
    price: 1300
    quantity: 1
- id: ORD-90880
  customer: cus_601
  placed: 2027-11-06T10:00:00Z
  status: delivered
  total: 3850
  shipping: 450
  currency: EUR
  address: Calle de la Fragua 22, 47002 Valladolid
  country: ES
  items:
  - name: Tambourine
    price: 1800
    quantity: 1
  - name: Earplugs
    price: 1600
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: Correos
      number: CO147568560ES
    shipped: 2027-11-07T16:00:00Z
    expected: 2027-11-11T18:00:00Z
    delivered: 2027-11-11T14:00:00Z
- id: ORD-91402
  customer: cus_602
  placed: 2027-11-14T10:00:00Z
  status: shipped
  total: 15900
  shipping: 0
  currency: EUR
  address: Lerchenstieg 9, 93049 Regensburg
  country: DE
  items:
  - name: Turntable
    price: 15900
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: DHL
      number: DH078817615DE
    shipped: 2027-11-15T16:00:00Z
    expected: 2027-11-20T18:00:00Z
    last_scan: 2027-11-17T19:00:00Z
- id: ORD-90795
  customer: cus_602
  placed: 2027-11-05T10:00:00Z
  status: delivered
  total: 6500
  shipping: 0
  currency: EUR
  address: Lerchenstieg 9, 93049 Regensburg
  country: DE
  items:
  - name: Violin Bow
    price: 4900
    quantity: 1
    option: 4/4
  - name: Rosin
    price: 800
    quantity: 2
  shipments:
  - status: delivered
    tracking:
      carrier: DHL
      number: DH961971128DE
    shipped: 2027-11-06T16:00:00Z
    expected: 2027-11-09T18:00:00Z
    delivered: 2027-11-09T14:00:00Z
- id: ORD-91831
  customer: cus_603
  placed: 2027-11-18T14:39:00Z
  status: processing
  total: 3650
  shipping: 450
  currency: EUR
  address: 31 quai des Tanneurs, 35000 Rennes
  country: FR
  items:
  - name: Soprano Recorder
    price: 2100
    quantity: 1
  - name: Christmas Songbook
    price: 1100
    quantity: 1
- id: ORD-88520
  customer: cus_603
  placed: 2027-09-27T10:00:00Z
  status: delivered
  total: 10500
  shipping: 0
  currency: EUR
  address: 31 quai des Tanneurs, 35000 Rennes
  country: FR
  items:
  - name: Piano Bench
    price: 8900
    quantity: 1
  - name: Earplugs
    price: 1600
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: Colissimo
      number: CO495044779FR
    shipped: 2027-09-28T16:00:00Z
    expected: 2027-10-02T18:00:00Z
    delivered: 2027-10-02T14:00:00Z
- id: ORD-91344
  customer: cus_604
  placed: 2027-11-13T10:00:00Z
  status: shipped
  total: 5050
  shipping: 450
  currency: EUR
  address: Travessa do Sino 17, 4700-320 Braga
  country: PT
  items:
  - name: Guitar Case
    price: 4600
    quantity: 1
    option: Green
  shipments:
  - status: in_transit
    tracking:
      carrier: CTT
      number: CT621832531PT
    shipped: 2027-11-14T16:00:00Z
    expected: 2027-11-19T18:00:00Z
    last_scan: 2027-11-17T19:00:00Z
- id: ORD-90642
  customer: cus_604
  placed: 2027-11-02T10:00:00Z
  status: delivered
  total: 6300
  shipping: 0
  currency: EUR
  address: Travessa do Sino 17, 4700-320 Braga
  country: PT
  items:
  - name: Bluetooth Speaker
    price: 5200
    quantity: 1
    option: Black
  - name: Christmas Songbook
    price: 1100
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: CTT
      number: CT990752244PT
    shipped: 2027-11-03T16:00:00Z
    expected: 2027-11-06T18:00:00Z
    delivered: 2027-11-06T14:00:00Z
- id: ORD-90590
  customer: cus_605
  placed: 2027-11-01T10:00:00Z
  status: shipped
  total: 5350
  shipping: 450
  currency: EUR
  address: Via del Liuto 5, 43121 Parma
  country: IT
  items:
  - name: Violin Bow
    price: 4900
    quantity: 1
    option: 3/4
  shipments:
  - status: in_transit
    tracking:
      carrier: BRT
      number: BR601139650IT
    shipped: 2027-11-02T16:00:00Z
    expected: 2027-11-08T18:00:00Z
    last_scan: 2027-11-06T19:00:00Z
- id: ORD-91090
  customer: cus_605
  placed: 2027-11-09T10:00:00Z
  status: delivered
  total: 6100
  shipping: 0
  currency: EUR
  address: Via del Liuto 5, 43121 Parma
  country: IT
  items:
  - name: Bluetooth Speaker
    price: 6100
    quantity: 1
    option: Blue
  shipments:
  - status: delivered
    tracking:
      carrier: BRT
      number: BR404687525IT
    shipped: 2027-11-10T16:00:00Z
    expected: 2027-11-14T18:00:00Z
    delivered: 2027-11-14T14:00:00Z
- id: ORD-91440
  customer: cus_606
  placed: 2027-11-14T10:00:00Z
  status: shipped
  total: 8900
  shipping: 0
  currency: EUR
  address: Orgelmakersstraat 48, 5211 LM Den Bosch
  country: NL
  items:
  - name: Piano Bench
    price: 8900
    quantity: 1
  shipments:
  - status: in_transit
    tracking:
      carrier: PostNL
      number: PO299563274NL
    shipped: 2027-11-15T16:00:00Z
    expected: 2027-11-19T18:00:00Z
    last_scan: 2027-11-17T19:00:00Z
- id: ORD-90860
  customer: cus_606
  placed: 2027-11-06T10:00:00Z
  status: delivered
  total: 6000
  shipping: 0
  currency: EUR
  address: Orgelmakersstraat 48, 5211 LM Den Bosch
  country: NL
  items:
  - name: Soprano Recorder
    price: 2100
    quantity: 2
  - name: Tambourine
    price: 1800
    quantity: 1
  shipments:
  - status: delivered
    tracking:
      carrier: PostNL
      number: PO424984674NL
    shipped: 2027-11-07T16:00:00Z
    expected: 2027-11-10T18:00:00Z
    delivered: 2027-11-10T14:00:00Z
payments:
- id: pay_91804
  customer: cus_501
  order: ORD-91804
  amount: 5600
  at: 2027-11-18T14:19:04Z
  card: "3197"
- id: pay_91377
  customer: cus_501
  order: ORD-91377
  amount: 9900
  at: 2027-11-13T10:00:04Z
  card: "3197"
- id: pay_90762
  customer: cus_501
  order: ORD-90762
  amount: 7400
  at: 2027-11-04T10:00:04Z
  card: "3197"
- id: pay_91420
  customer: cus_502
  order: ORD-91420
  amount: 47200
  at: 2027-11-14T10:00:04Z
  card: "5777"
- id: pay_90911
  customer: cus_502
  order: ORD-90911
  amount: 8900
  at: 2027-11-07T10:00:04Z
  card: "5777"
- id: pay_91811
  customer: cus_503
  order: ORD-91811
  amount: 5800
  at: 2027-11-18T14:29:04Z
  card: "9307"
- id: pay_90533
  customer: cus_503
  order: ORD-90533
  amount: 6000
  at: 2027-10-30T10:00:04Z
  card: "9307"
- id: pay_91050
  customer: cus_503
  order: ORD-91050
  amount: 9400
  at: 2027-11-09T10:00:04Z
  card: "9307"
- id: pay_91466
  customer: cus_504
  order: ORD-91466
  amount: 3600
  at: 2027-11-15T10:00:04Z
  card: "2579"
- id: pay_88340
  customer: cus_504
  order: ORD-88340
  amount: 9100
  at: 2027-09-24T10:00:04Z
  card: "2579"
- id: pay_90988
  customer: cus_504
  order: ORD-90988
  amount: 11900
  at: 2027-11-08T10:00:04Z
  card: "2579"
- id: pay_91815
  customer: cus_505
  order: ORD-91815
  amount: 17400
  at: 2027-11-18T14:26:04Z
  card: "1059"
- id: pay_90205
  customer: cus_505
  order: ORD-90205
  amount: 9600
  at: 2027-10-25T10:00:04Z
  card: "1059"
- id: pay_91298
  customer: cus_506
  order: ORD-91298
  amount: 6300
  at: 2027-11-12T10:00:04Z
  card: "7787"
- id: pay_91298b
  customer: cus_506
  order: ORD-91298
  amount: 6300
  at: 2027-11-12T10:00:19Z
  card: "7787"
- id: pay_90410
  customer: cus_506
  order: ORD-90410
  amount: 5900
  at: 2027-10-28T10:00:04Z
  card: "7787"
- id: pay_90840
  customer: cus_507
  order: ORD-90840
  amount: 5200
  at: 2027-11-05T10:00:04Z
  card: "2819"
- id: pay_88615
  customer: cus_507
  order: ORD-88615
  amount: 9900
  at: 2027-09-28T10:00:04Z
  card: "2819"
- id: pay_91819
  customer: cus_508
  order: ORD-91819
  amount: 4500
  at: 2027-11-18T14:32:04Z
  card: "8431"
- id: pay_91823
  customer: cus_508
  order: ORD-91823
  amount: 6300
  at: 2027-11-18T14:36:04Z
  card: "8431"
- id: pay_90677
  customer: cus_508
  order: ORD-90677
  amount: 7000
  at: 2027-11-03T10:00:04Z
  card: "8431"
- id: pay_90719
  customer: cus_509
  order: ORD-90719
  amount: 21900
  at: 2027-11-03T10:00:04Z
  card: "6313"
- id: pay_90120
  customer: cus_509
  order: ORD-90120
  amount: 6500
  at: 2027-10-23T10:00:04Z
  card: "6313"
- id: pay_91133
  customer: cus_510
  order: ORD-91133
  amount: 9900
  at: 2027-11-10T10:00:04Z
  card: "1844"
- id: pay_91133b
  customer: cus_510
  order: ORD-91133
  amount: 9900
  at: 2027-11-10T10:00:19Z
  card: "1844"
- id: pay_90370
  customer: cus_510
  order: ORD-90370
  amount: 3800
  at: 2027-10-27T10:00:04Z
  card: "1844"
- id: pay_91005
  customer: cus_511
  order: ORD-91005
  amount: 8400
  at: 2027-11-08T10:00:04Z
  card: "9904"
- id: pay_83402
  customer: cus_511
  order: ORD-83402
  amount: 7900
  at: 2027-07-11T10:00:04Z
  card: "9904"
- id: pay_90950
  customer: cus_512
  order: ORD-90950
  amount: 4500
  at: 2027-11-07T10:00:04Z
  card: "6595"
- id: pay_88901
  customer: cus_512
  order: ORD-88901
  amount: 1900
  at: 2027-10-04T10:00:04Z
  card: "6595"
- id: pay_91827
  customer: cus_601
  order: ORD-91827
  amount: 6350
  currency: EUR
  at: 2027-11-18T14:39:04Z
  card: "9545"
- id: pay_90880
  customer: cus_601
  order: ORD-90880
  amount: 3850
  currency: EUR
  at: 2027-11-06T10:00:04Z
  card: "9545"
- id: pay_91402
  customer: cus_602
  order: ORD-91402
  amount: 15900
  currency: EUR
  at: 2027-11-14T10:00:04Z
  card: "2914"
- id: pay_90795
  customer: cus_602
  order: ORD-90795
  amount: 6500
  currency: EUR
  at: 2027-11-05T10:00:04Z
  card: "2914"
- id: pay_91831
  customer: cus_603
  order: ORD-91831
  amount: 3650
  currency: EUR
  at: 2027-11-18T14:39:04Z
  card: "2950"
- id: pay_88520
  customer: cus_603
  order: ORD-88520
  amount: 10500
  currency: EUR
  at: 2027-09-27T10:00:04Z
  card: "2950"
- id: pay_91344
  customer: cus_604
  order: ORD-91344
  amount: 5050
  currency: EUR
  at: 2027-11-13T10:00:04Z
  card: "9760"
- id: pay_91344b
  customer: cus_604
  order: ORD-91344
  amount: 5050
  currency: EUR
  at: 2027-11-13T10:00:19Z
  card: "9760"
- id: pay_90642
  customer: cus_604
  order: ORD-90642
  amount: 6300
  currency: EUR
  at: 2027-11-02T10:00:04Z
  card: "9760"
- id: pay_90590
  customer: cus_605
  order: ORD-90590
  amount: 5350
  currency: EUR
  at: 2027-11-01T10:00:04Z
  card: "4524"
- id: pay_91090
  customer: cus_605
  order: ORD-91090
  amount: 6100
  currency: EUR
  at: 2027-11-09T10:00:04Z
  card: "4524"
- id: pay_91440
  customer: cus_606
  order: ORD-91440
  amount: 8900
  currency: EUR
  at: 2027-11-14T10:00:04Z
  card: "1963"
- id: pay_90860
  customer: cus_606
  order: ORD-90860
  amount: 6000
  currency: EUR
  at: 2027-11-06T10:00:04Z
  card: "1963"
- id: pay_inv501
  customer: cus_501
  invoice: inv_501
  amount: 2900
  at: 2027-11-06T12:00:04Z
  card: "3197"
- id: pay_inv502
  customer: cus_502
  invoice: inv_502
  amount: 1500
  at: 2027-10-27T12:00:04Z
  card: "5777"
- id: pay_inv504
  customer: cus_504
  invoice: inv_504
  amount: 5900
  at: 2027-11-10T12:00:04Z
  card: "2579"
- id: pay_inv506
  customer: cus_506
  invoice: inv_506
  amount: 2900
  at: 2027-11-17T12:00:04Z
  card: "7787"
- id: pay_inv508
  customer: cus_508
  invoice: inv_508
  amount: 1500
  at: 2027-11-03T12:00:04Z
  card: "8431"
- id: pay_inv511
  customer: cus_511
  invoice: inv_511
  amount: 2900
  at: 2027-11-09T12:00:04Z
  card: "9904"
- id: pay_inv601
  customer: cus_601
  invoice: inv_601
  amount: 1400
  currency: EUR
  at: 2027-11-07T12:00:04Z
  card: "9545"
- id: pay_inv602
  customer: cus_602
  invoice: inv_602
  amount: 2700
  currency: EUR
  at: 2027-11-02T12:00:04Z
  card: "2914"
- id: pay_inv603
  customer: cus_603
  invoice: inv_603
  amount: 1400
  currency: EUR
  at: 2027-11-13T12:00:04Z
  card: "2950"
- id: pay_inv605
  customer: cus_605
  invoice: inv_605
  amount: 2700
  currency: EUR
  at: 2027-11-05T12:00:04Z
  card: "4524"
- id: pay_inv503
  customer: cus_503
  invoice: inv_503
  amount: 1500
  at: 2027-10-07T12:00:04Z
  card: "9307"
- id: pay_inv604
  customer: cus_604
  invoice: inv_604
  amount: 1400
  currency: EUR
  at: 2027-10-15T12:00:04Z
  card: "9760"
- id: pay_inv505
  customer: cus_505
  invoice: inv_505
  amount: 2900
  at: 2027-11-14T12:00:04Z
  card: "1059"
  status: failed
- id: pay_inv606
  customer: cus_606
  invoice: inv_606
  amount: 2700
  currency: EUR
  at: 2027-11-15T12:00:04Z
  card: "1963"
  status: failed
- id: pay_inv509
  customer: cus_509
  invoice: inv_509
  amount: 1500
  at: 2027-11-01T12:00:04Z
  card: "6313"
refunds: []
plans:
- name: Prelude
  price: 1500
  interval: month
- name: Sonata
  price: 2900
  interval: month
- name: Virtuoso
  price: 5900
  interval: month
- name: Andante
  price: 1400
  interval: month
  currency: EUR
- name: Allegro
  price: 2700
  interval: month
  currency: EUR
subscriptions:
- id: sub_501
  customer: cus_501
  plan: Sonata
  renews: 2027-12-06T12:00:00Z
  status: active
- id: sub_502
  customer: cus_502
  plan: Prelude
  renews: 2027-11-27T12:00:00Z
  status: active
- id: sub_504
  customer: cus_504
  plan: Virtuoso
  renews: 2027-12-10T12:00:00Z
  status: active
- id: sub_506
  customer: cus_506
  plan: Sonata
  renews: 2027-12-17T12:00:00Z
  status: active
- id: sub_508
  customer: cus_508
  plan: Prelude
  renews: 2027-12-03T12:00:00Z
  status: active
- id: sub_511
  customer: cus_511
  plan: Sonata
  renews: 2027-12-09T12:00:00Z
  status: active
- id: sub_601
  customer: cus_601
  plan: Andante
  renews: 2027-12-07T12:00:00Z
  status: active
- id: sub_602
  customer: cus_602
  plan: Allegro
  renews: 2027-12-02T12:00:00Z
  status: active
- id: sub_603
  customer: cus_603
  plan: Andante
  renews: 2027-12-13T12:00:00Z
  status: active
- id: sub_605
  customer: cus_605
  plan: Allegro
  renews: 2027-12-05T12:00:00Z
  status: active
- id: sub_503
  customer: cus_503
  plan: Prelude
  renews: 2028-01-07T12:00:00Z
  status: paused
- id: sub_604
  customer: cus_604
  plan: Andante
  renews: 2028-01-15T12:00:00Z
  status: paused
- id: sub_505
  customer: cus_505
  plan: Sonata
  renews: 2027-12-14T12:00:00Z
  status: past_due
- id: sub_606
  customer: cus_606
  plan: Allegro
  renews: 2027-12-15T12:00:00Z
  status: past_due
- id: sub_509
  customer: cus_509
  plan: Prelude
  renews: 2027-12-01T12:00:00Z
  status: active
  cancels: 2027-12-01T12:00:00Z
invoices:
- id: inv_501
  customer: cus_501
  subscription: sub_501
  at: 2027-11-06T12:00:00Z
  status: paid
  lines:
  - id: line_501a
    description: Sonata lessons membership
    amount: 2900
- id: inv_502
  customer: cus_502
  subscription: sub_502
  at: 2027-10-27T12:00:00Z
  status: paid
  lines:
  - id: line_502a
    description: Prelude lessons membership
    amount: 1500
- id: inv_504
  customer: cus_504
  subscription: sub_504
  at: 2027-11-10T12:00:00Z
  status: paid
  lines:
  - id: line_504a
    description: Virtuoso lessons membership
    amount: 5900
- id: inv_506
  customer: cus_506
  subscription: sub_506
  at: 2027-11-17T12:00:00Z
  status: paid
  lines:
  - id: line_506a
    description: Sonata lessons membership
    amount: 2900
- id: inv_508
  customer: cus_508
  subscription: sub_508
  at: 2027-11-03T12:00:00Z
  status: paid
  lines:
  - id: line_508a
    description: Prelude lessons membership
    amount: 1500
- id: inv_511
  customer: cus_511
  subscription: sub_511
  at: 2027-11-09T12:00:00Z
  status: paid
  lines:
  - id: line_511a
    description: Sonata lessons membership
    amount: 2900
- id: inv_601
  customer: cus_601
  subscription: sub_601
  at: 2027-11-07T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_601a
    description: Andante lessons membership
    amount: 1400
- id: inv_602
  customer: cus_602
  subscription: sub_602
  at: 2027-11-02T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_602a
    description: Allegro lessons membership
    amount: 2700
- id: inv_603
  customer: cus_603
  subscription: sub_603
  at: 2027-11-13T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_603a
    description: Andante lessons membership
    amount: 1400
- id: inv_605
  customer: cus_605
  subscription: sub_605
  at: 2027-11-05T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_605a
    description: Allegro lessons membership
    amount: 2700
- id: inv_503
  customer: cus_503
  subscription: sub_503
  at: 2027-10-07T12:00:00Z
  status: paid
  lines:
  - id: line_503a
    description: Prelude lessons membership
    amount: 1500
- id: inv_604
  customer: cus_604
  subscription: sub_604
  at: 2027-10-15T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - id: line_604a
    description: Andante lessons membership
    amount: 1400
- id: inv_505
  customer: cus_505
  subscription: sub_505
  at: 2027-11-14T12:00:00Z
  status: open
  lines:
  - id: line_505a
    description: Sonata lessons membership
    amount: 2900
- id: inv_606
  customer: cus_606
  subscription: sub_606
  at: 2027-11-15T12:00:00Z
  status: open
  currency: EUR
  lines:
  - id: line_606a
    description: Allegro lessons membership
    amount: 2700
- id: inv_509
  customer: cus_509
  subscription: sub_509
  at: 2027-11-01T12:00:00Z
  status: paid
  lines:
  - id: line_509a
    description: Prelude lessons membership
    amount: 1500
