# An art, craft and stationery shop with a monthly project box. Everyone is invented.
now: 2027-10-20T15:00:00Z
customers:
- {id: cus_301, name: Odile Farrowgate, email: odile.farrowgate@example.com, region: US, marketing: true}
- {id: cus_302, name: Teo Marchbanks, email: teo.marchbanks@example.com, region: US, marketing: true}
- {id: cus_303, name: Bernadette Ashgrove, email: bernadette.ashgrove@example.com, region: US, marketing: true}
- {id: cus_304, name: Lucian Hartwright, email: lucian.hartwright@example.com, region: US, marketing: true, tier: vip}
- {id: cus_305, name: Priya Dunmoor, email: priya.dunmoor@example.com, region: US, marketing: true}
- {id: cus_306, name: Gus Tolliday, email: gus.tolliday@example.com, region: US, marketing: true}
- {id: cus_307, name: Keisha Wendlow, email: keisha.wendlow@example.com, region: US, marketing: true}
- {id: cus_308, name: Harlan Voskell, email: harlan.voskell@example.com, region: US, marketing: true}
- {id: cus_309, name: Juno Castellane, email: juno.castellane@example.com, region: US, marketing: true}
- {id: cus_310, name: Marisol Eckhardy, email: marisol.eckhardy@example.com, region: US, marketing: true}
- {id: cus_311, name: Nuria Belmontes, email: nuria.belmontes@example.com, region: EU, marketing: true}
- {id: cus_312, name: Henrike Sollbach, email: henrike.sollbach@example.com, region: EU, marketing: true}
- {id: cus_313, name: Bastien Rouvelle, email: bastien.rouvelle@example.com, region: EU, marketing: true}
- {id: cus_314, name: Duarte Seixedo, email: duarte.seixedo@example.com, region: EU, marketing: true}
- {id: cus_315, name: Ilaria Montefosco, email: ilaria.montefosco@example.com, region: EU, marketing: true}
- {id: cus_316, name: Femke Oosterwaal, email: femke.oosterwaal@example.com, region: EU, marketing: true}
products:
- name: Watercolor Set
  price: 3800
  description: "24 half pans of artist-grade paint in a metal tin."
  stock: 30
- name: Sketchbook
  price: 1600
  description: Spiral bound, with 60 sheets of 190 gsm acid-free paper.
  variants:
  - {option: A5, stock: 14}
  - {option: A4, stock: 14}
  - {option: A3, stock: 0, restock: 2027-12-06}
- name: Fountain Pen
  price: 4200
  description: Brass pen with a steel nib. A converter is included.
  variants:
  - {option: Fine, stock: 14}
  - {option: Medium, stock: 14}
  - {option: Broad, stock: 0, restock: 2027-11-22}
- name: Merino Yarn
  price: 1100
  description: One skein of 220 yards, worsted weight. Machine washable.
  variants:
  - {option: Rust, stock: 14}
  - {option: Teal, stock: 14}
  - {option: Oatmeal, stock: 14}
  - {option: Plum, stock: 0, restock: 2027-12-13}
- {name: Tabletop Easel, price: 8400, description: Folding beech easel. Holds canvases up to 28 inches tall., stock: 9}
- {name: Brush Set, price: 2200, description: 'Eight synthetic paintbrushes, sold as one set.', stock: 41}
- {name: Glue Gun, price: 1800, description: 'Corded hot glue gun, 40 watts. Takes 7 mm sticks.', stock: 25}
- {name: Washi Tape Pack, price: 900, description: 'Six rolls of patterned paper tape, sold as one pack.', stock: 80}
- name: Dotted Journal
  price: 2000
  description: Hardcover dot-grid notebook with 192 numbered pages.
  variants:
  - {option: Black, stock: 14}
  - {option: Forest, stock: 14}
  - {option: Coral, stock: 14}
- {name: Cutting Mat, price: 2600, description: 'Self-healing mat, 24 by 18 inches.', stock: 22}
- name: Alcohol Markers
  price: 4900
  description: "36 dual-tip markers in a case, sold as one set."
  stock: 18
- name: Bottled Ink
  price: 1300
  description: "50 ml of sepia ink."
  stock: 0
- name: Holiday Stamp Kit
  price: 1200
  description: Ten rubber stamps from last year's range.
  tags: [final_sale]
  stock: 6
- name: Fabric Scissors
  price: 2900
  description: "9-inch forged steel dressmaking shears."
  stock: 20
- {name: Embroidery Kit, price: 2400, description: 'Hoop, printed cloth, needles and floss for a wildflower design.', stock: 27}
- {name: Air-Dry Clay, price: 1400, description: A 2.2 lb block of white modeling clay. Dries in 48 hours., stock: 50}
- {name: Oil Pastels, price: 2300, description: Box of 48 oil pastels., currency: EUR, stock: 30}
- {name: Calligraphy Set, price: 3400, description: Wooden holder with five nibs., currency: EUR, stock: 12}
- name: Linen Notebook
  price: 1700
  description: Clothbound notebook with 160 ruled pages.
  currency: EUR
  variants:
  - {option: Blue, stock: 14}
  - {option: Red, stock: 14}
  - {option: Grey, stock: 0, restock: 2027-11-29}
- name: Knitting Needles
  price: 1500
  description: One pair of bamboo needles, 35 cm long.
  currency: EUR
  variants:
  - option: "4 mm"
    stock: 14
  - option: "6 mm"
    stock: 14
- {name: Colored Pencils, price: 2800, description: Tin of 36 colored pencils., currency: EUR, stock: 33}
- {name: Paper Cutter, price: 3900, description: Guillotine that cuts up to 12 sheets at once., currency: EUR, stock: 10}
orders:
- id: ORD-61901
  customer: cus_301
  placed: 2027-10-20T14:39:00Z
  status: processing
  total: 5200
  shipping: 500
  address: "52 Quill Lane, Salem, OR 97301"
  country: US
  items:
  - {name: Dotted Journal, price: 2000, quantity: 1, option: Black}
  - {name: Washi Tape Pack, price: 900, quantity: 3}
- id: ORD-61702
  customer: cus_301
  placed: 2027-10-16T10:00:00Z
  status: shipped
  total: 4300
  shipping: 500
  address: "52 Quill Lane, Salem, OR 97301"
  country: US
  items:
  - {name: Watercolor Set, price: 3800, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: "1Z62C7R94886366486"
    shipped: 2027-10-17T16:00:00Z
    expected: 2027-10-22T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-61203
  customer: cus_301
  placed: 2027-10-08T10:00:00Z
  status: delivered
  total: 6100
  shipping: 500
  address: "52 Quill Lane, Salem, OR 97301"
  country: US
  items:
  - {name: Sketchbook, price: 1600, quantity: 1, option: A5}
  - {name: Brush Set, price: 2200, quantity: 1}
  - {name: Glue Gun, price: 1800, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94846849179"
    shipped: 2027-10-09T16:00:00Z
    expected: 2027-10-12T18:00:00Z
    delivered: 2027-10-12T14:00:00Z
- id: ORD-61904
  customer: cus_302
  placed: 2027-10-20T14:38:00Z
  status: processing
  total: 9800
  shipping: 0
  address: "810 Birch Hollow, Erie, PA 16505"
  country: US
  items:
  - {name: Tabletop Easel, price: 8400, quantity: 1}
  - {name: Air-Dry Clay, price: 1400, quantity: 1}
- id: ORD-61405
  customer: cus_302
  placed: 2027-10-11T10:00:00Z
  status: delivered
  total: 8200
  shipping: 0
  address: "810 Birch Hollow, Erie, PA 16505"
  country: US
  items:
  - {name: Alcohol Markers, price: 5600, quantity: 1}
  - {name: Cutting Mat, price: 2600, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94862846165"
    shipped: 2027-10-12T16:00:00Z
    expected: 2027-10-15T18:00:00Z
    delivered: 2027-10-15T14:00:00Z
- id: ORD-58106
  customer: cus_302
  placed: 2027-08-29T10:00:00Z
  status: delivered
  total: 3400
  shipping: 500
  address: "810 Birch Hollow, Erie, PA 16505"
  country: US
  items:
  - {name: Fabric Scissors, price: 2900, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94601588458"
    shipped: 2027-08-30T16:00:00Z
    expected: 2027-09-03T18:00:00Z
    delivered: 2027-09-03T14:00:00Z
- id: ORD-61707
  customer: cus_303
  placed: 2027-10-17T10:00:00Z
  status: shipped
  total: 2900
  shipping: 500
  address: "7 Millrace Road, Athens, GA 30605"
  country: US
  items:
  - {name: Embroidery Kit, price: 2400, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: "1Z62C7R94886762451"
    shipped: 2027-10-18T16:00:00Z
    expected: 2027-10-23T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-61208
  customer: cus_303
  placed: 2027-10-07T10:00:00Z
  status: delivered
  total: 8500
  shipping: 0
  address: "7 Millrace Road, Athens, GA 30605"
  country: US
  items:
  - {name: Merino Yarn, price: 1100, quantity: 4, option: Rust}
  - {name: Fabric Scissors, price: 2900, quantity: 1}
  - {name: Holiday Stamp Kit, price: 1200, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94847245144"
    shipped: 2027-10-08T16:00:00Z
    expected: 2027-10-11T18:00:00Z
    delivered: 2027-10-11T14:00:00Z
- id: ORD-61709
  customer: cus_304
  placed: 2027-10-16T10:00:00Z
  status: shipped
  total: 3100
  shipping: 500
  address: "300 Gallery Row, Santa Fe, NM 87501"
  country: US
  items:
  - {name: Cutting Mat, price: 2600, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: "1Z62C7R94886920837"
    shipped: 2027-10-17T16:00:00Z
    expected: 2027-10-21T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-58210
  customer: cus_304
  placed: 2027-08-31T10:00:00Z
  status: delivered
  total: 6700
  shipping: 500
  address: "300 Gallery Row, Santa Fe, NM 87501"
  country: US
  items:
  - {name: Fountain Pen, price: 4200, quantity: 1, option: Fine}
  - {name: Dotted Journal, price: 2000, quantity: 1, option: Coral}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94609824530"
    shipped: 2027-09-01T16:00:00Z
    expected: 2027-09-05T18:00:00Z
    delivered: 2027-09-05T14:00:00Z
- id: ORD-61411
  customer: cus_304
  placed: 2027-10-12T10:00:00Z
  status: delivered
  total: 8400
  shipping: 0
  address: "300 Gallery Row, Santa Fe, NM 87501"
  country: US
  items:
  - {name: Tabletop Easel, price: 8400, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94863321323"
    shipped: 2027-10-13T16:00:00Z
    expected: 2027-10-16T18:00:00Z
    delivered: 2027-10-16T14:00:00Z
- id: ORD-61012
  customer: cus_305
  placed: 2027-10-03T10:00:00Z
  status: shipped
  total: 5000
  shipping: 0
  address: "91 Canal Street, Troy, NY 12180"
  country: US
  items:
  - {name: Brush Set, price: 2200, quantity: 1}
  - {name: Air-Dry Clay, price: 1400, quantity: 2}
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: "1Z62C7R94831723316"
    shipped: 2027-10-04T16:00:00Z
    expected: 2027-10-09T18:00:00Z
    last_scan: 2027-10-07T08:00:00Z
- id: ORD-61413
  customer: cus_305
  placed: 2027-10-10T10:00:00Z
  status: delivered
  total: 6000
  shipping: 500
  address: "91 Canal Street, Troy, NY 12180"
  country: US
  items:
  - {name: Fountain Pen, price: 4200, quantity: 1, option: Medium}
  - {name: Bottled Ink, price: 1300, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94863479709"
    shipped: 2027-10-11T16:00:00Z
    expected: 2027-10-14T18:00:00Z
    delivered: 2027-10-14T14:00:00Z
- id: ORD-61714
  customer: cus_306
  placed: 2027-10-15T10:00:00Z
  status: shipped
  total: 3200
  shipping: 500
  address: "1447 Prairie Drive, Fargo, ND 58103"
  country: US
  items:
  - {name: Glue Gun, price: 1800, quantity: 1}
  - {name: Washi Tape Pack, price: 900, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: "1Z62C7R94887316802"
    shipped: 2027-10-16T16:00:00Z
    expected: 2027-10-22T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-60315
  customer: cus_306
  placed: 2027-09-24T10:00:00Z
  status: delivered
  total: 4700
  shipping: 500
  address: "1447 Prairie Drive, Fargo, ND 58103"
  country: US
  items:
  - {name: Cutting Mat, price: 2600, quantity: 1}
  - {name: Sketchbook, price: 1600, quantity: 1, option: A4}
  returns:
  - id: RMA-315
    items: [Cutting Mat]
    status: received
    at: 2027-10-18T10:00:00Z
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94776525795"
    shipped: 2027-09-25T16:00:00Z
    expected: 2027-09-29T18:00:00Z
    delivered: 2027-09-29T14:00:00Z
- id: ORD-61116
  customer: cus_307
  placed: 2027-10-06T10:00:00Z
  status: shipped
  total: 4300
  shipping: 500
  address: "26 Magnolia Court, Mobile, AL 36604"
  country: US
  items:
  - {name: Watercolor Set, price: 3800, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: "1Z62C7R94839959388"
    shipped: 2027-10-07T16:00:00Z
    expected: 2027-10-13T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-60817
  customer: cus_307
  placed: 2027-10-01T10:00:00Z
  status: delivered
  total: 4900
  shipping: 500
  address: "26 Magnolia Court, Mobile, AL 36604"
  country: US
  items:
  - {name: Embroidery Kit, price: 2400, quantity: 1}
  - {name: Dotted Journal, price: 2000, quantity: 1, option: Forest}
  returns:
  - id: RMA-817
    items: [Embroidery Kit]
    status: open
    at: 2027-10-18T10:00:00Z
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94816280681"
    shipped: 2027-10-02T16:00:00Z
    expected: 2027-10-06T18:00:00Z
    delivered: 2027-10-06T14:00:00Z
- id: ORD-61918
  customer: cus_308
  placed: 2027-10-20T14:32:00Z
  status: processing
  total: 6700
  shipping: 500
  address: "675 Slate Avenue, Provo, UT 84601"
  country: US
  items:
  - {name: Merino Yarn, price: 1100, quantity: 3, option: Teal}
  - {name: Fabric Scissors, price: 2900, quantity: 1}
- id: ORD-60619
  customer: cus_308
  placed: 2027-09-27T10:00:00Z
  status: delivered
  total: 6100
  shipping: 500
  address: "675 Slate Avenue, Provo, UT 84601"
  country: US
  items:
  - {name: Alcohol Markers, price: 5600, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94800600467"
    shipped: 2027-09-28T16:00:00Z
    expected: 2027-10-02T18:00:00Z
    delivered: 2027-10-09T14:00:00Z
- id: ORD-53020
  customer: cus_308
  placed: 2027-06-17T10:00:00Z
  status: delivered
  total: 2700
  shipping: 500
  address: "675 Slate Avenue, Provo, UT 84601"
  country: US
  items:
  - {name: Brush Set, price: 2200, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94198812860"
    shipped: 2027-06-18T16:00:00Z
    expected: 2027-06-22T18:00:00Z
    delivered: 2027-06-22T14:00:00Z
- id: ORD-61521
  customer: cus_309
  placed: 2027-10-13T10:00:00Z
  status: delivered
  total: 7000
  shipping: 0
  address: "18 Pier Walk, Eureka, CA 95501"
  country: US
  items:
  - {name: Watercolor Set, price: 3800, quantity: 1}
  - {name: Sketchbook, price: 1600, quantity: 2, option: A4}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94872032553"
    shipped: 2027-10-14T16:00:00Z
    expected: 2027-10-17T18:00:00Z
    delivered: 2027-10-17T14:00:00Z
- id: ORD-61722
  customer: cus_309
  placed: 2027-10-17T10:00:00Z
  status: shipped
  total: 8400
  shipping: 0
  address: "18 Pier Walk, Eureka, CA 95501"
  country: US
  items:
  - {name: Tabletop Easel, price: 8400, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: UPS
      number: "1Z62C7R94887950346"
    shipped: 2027-10-18T16:00:00Z
    expected: 2027-10-23T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-61923
  customer: cus_310
  placed: 2027-10-20T14:30:00Z
  status: processing
  total: 4300
  shipping: 500
  address: "409 Cedar Loop, Waco, TX 76706"
  country: US
  items:
  - {name: Sketchbook, price: 1600, quantity: 1, option: A5}
  - {name: Brush Set, price: 2200, quantity: 1}
- id: ORD-61524
  customer: cus_310
  placed: 2027-10-14T10:00:00Z
  status: delivered
  total: 4300
  shipping: 500
  address: "409 Cedar Loop, Waco, TX 76706"
  country: US
  items:
  - {name: Embroidery Kit, price: 2400, quantity: 1}
  - {name: Air-Dry Clay, price: 1400, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: UPS
      number: "1Z62C7R94872270132"
    shipped: 2027-10-15T16:00:00Z
    expected: 2027-10-19T18:00:00Z
    delivered: 2027-10-19T14:00:00Z
- id: ORD-61731
  customer: cus_311
  placed: 2027-10-17T10:00:00Z
  status: shipped
  total: 3900
  shipping: 500
  currency: EUR
  address: Calle del Tinte 12, 50001 Zaragoza
  country: ES
  items:
  - {name: Calligraphy Set, price: 3400, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: DHL, number: JJD0003488847789}
    shipped: 2027-10-18T16:00:00Z
    expected: 2027-10-22T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-61332
  customer: cus_311
  placed: 2027-10-10T10:00:00Z
  status: delivered
  total: 4500
  shipping: 500
  currency: EUR
  address: Calle del Tinte 12, 50001 Zaragoza
  country: ES
  items:
  - {name: Oil Pastels, price: 2300, quantity: 1}
  - {name: Linen Notebook, price: 1700, quantity: 1, option: Blue}
  shipments:
  - status: delivered
    tracking: {carrier: DHL, number: JJD0003485688108}
    shipped: 2027-10-11T16:00:00Z
    expected: 2027-10-14T18:00:00Z
    delivered: 2027-10-14T14:00:00Z
- id: ORD-61933
  customer: cus_312
  placed: 2027-10-20T14:28:00Z
  status: processing
  total: 4300
  shipping: 500
  currency: EUR
  address: Ulmenpfad 9, 24103 Kiel
  country: DE
  items:
  - name: Knitting Needles
    price: 1500
    quantity: 1
    option: "4 mm"
  - {name: Oil Pastels, price: 2300, quantity: 1}
- id: ORD-58334
  customer: cus_312
  placed: 2027-09-02T10:00:00Z
  status: delivered
  total: 4400
  shipping: 500
  currency: EUR
  address: Ulmenpfad 9, 24103 Kiel
  country: DE
  items:
  - {name: Paper Cutter, price: 3900, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: DHL, number: JJD0003461946946}
    shipped: 2027-09-03T16:00:00Z
    expected: 2027-09-07T18:00:00Z
    delivered: 2027-09-07T14:00:00Z
- id: ORD-61435
  customer: cus_313
  placed: 2027-10-12T10:00:00Z
  status: delivered
  total: 7200
  shipping: 500
  currency: EUR
  address: "14 rue des Lilas, 21000 Dijon"
  country: FR
  items:
  - {name: Colored Pencils, price: 3300, quantity: 1}
  - {name: Calligraphy Set, price: 3400, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: DHL, number: JJD0003486503765}
    shipped: 2027-10-13T16:00:00Z
    expected: 2027-10-16T18:00:00Z
    delivered: 2027-10-16T14:00:00Z
- id: ORD-61736
  customer: cus_313
  placed: 2027-10-16T10:00:00Z
  status: shipped
  total: 3900
  shipping: 500
  currency: EUR
  address: "14 rue des Lilas, 21000 Dijon"
  country: FR
  items:
  - {name: Linen Notebook, price: 1700, quantity: 2, option: Red}
  shipments:
  - status: in_transit
    tracking: {carrier: DHL, number: JJD0003488887384}
    shipped: 2027-10-17T16:00:00Z
    expected: 2027-10-22T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-61037
  customer: cus_314
  placed: 2027-10-04T10:00:00Z
  status: shipped
  total: 3900
  shipping: 0
  currency: EUR
  address: Rua do Tear 31, 4700-210 Braga
  country: PT
  items:
  - {name: Paper Cutter, price: 3900, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: DHL, number: JJD0003483352003}
    shipped: 2027-10-05T16:00:00Z
    expected: 2027-10-10T18:00:00Z
    last_scan: 2027-10-08T08:00:00Z
- id: ORD-61938
  customer: cus_314
  placed: 2027-10-20T14:26:00Z
  status: processing
  total: 3900
  shipping: 500
  currency: EUR
  address: Rua do Tear 31, 4700-210 Braga
  country: PT
  items:
  - {name: Calligraphy Set, price: 3400, quantity: 1}
- id: ORD-61339
  customer: cus_315
  placed: 2027-10-09T10:00:00Z
  status: delivered
  total: 3700
  shipping: 500
  currency: EUR
  address: Via dei Tigli 8, 35121 Padova
  country: IT
  items:
  - {name: Linen Notebook, price: 1700, quantity: 1, option: Red}
  - name: Knitting Needles
    price: 1500
    quantity: 1
    option: "4 mm"
  shipments:
  - status: delivered
    tracking: {carrier: DHL, number: JJD0003485743541}
    shipped: 2027-10-10T16:00:00Z
    expected: 2027-10-13T18:00:00Z
    delivered: 2027-10-13T14:00:00Z
- id: ORD-61740
  customer: cus_315
  placed: 2027-10-16T10:00:00Z
  status: shipped
  total: 2800
  shipping: 500
  currency: EUR
  address: Via dei Tigli 8, 35121 Padova
  country: IT
  items:
  - {name: Oil Pastels, price: 2300, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: DHL, number: JJD0003488919060}
    shipped: 2027-10-17T16:00:00Z
    expected: 2027-10-22T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-61741
  customer: cus_316
  placed: 2027-10-17T10:00:00Z
  status: shipped
  total: 2000
  shipping: 500
  currency: EUR
  address: Spoelkade 40, 2611 AB Delft
  country: NL
  items:
  - name: Knitting Needles
    price: 1500
    quantity: 1
    option: "6 mm"
  shipments:
  - status: in_transit
    tracking: {carrier: DHL, number: JJD0003488926979}
    shipped: 2027-10-18T16:00:00Z
    expected: 2027-10-22T18:00:00Z
    last_scan: 2027-10-19T08:00:00Z
- id: ORD-60442
  customer: cus_316
  placed: 2027-09-25T10:00:00Z
  status: delivered
  total: 6200
  shipping: 500
  currency: EUR
  address: Spoelkade 40, 2611 AB Delft
  country: NL
  items:
  - {name: Calligraphy Set, price: 3400, quantity: 1}
  - {name: Oil Pastels, price: 2300, quantity: 1}
  returns:
  - id: RMA-442
    items: [Calligraphy Set]
    status: received
    at: 2027-10-18T10:00:00Z
  shipments:
  - status: delivered
    tracking: {carrier: DHL, number: JJD0003478640198}
    shipped: 2027-09-26T16:00:00Z
    expected: 2027-09-30T18:00:00Z
    delivered: 2027-09-30T14:00:00Z
payments:
- id: pay_61901
  customer: cus_301
  order: ORD-61901
  amount: 5200
  at: 2027-10-20T14:39:05Z
  card: "2413"
- id: pay_61702
  customer: cus_301
  order: ORD-61702
  amount: 4300
  at: 2027-10-16T10:00:05Z
  card: "2413"
- id: pay_61203
  customer: cus_301
  order: ORD-61203
  amount: 6100
  at: 2027-10-08T10:00:05Z
  card: "2413"
- id: pay_61904
  customer: cus_302
  order: ORD-61904
  amount: 9800
  at: 2027-10-20T14:38:05Z
  card: "2826"
- id: pay_61405
  customer: cus_302
  order: ORD-61405
  amount: 8200
  at: 2027-10-11T10:00:05Z
  card: "2826"
- id: pay_58106
  customer: cus_302
  order: ORD-58106
  amount: 3400
  at: 2027-08-29T10:00:05Z
  card: "2826"
- id: pay_61707
  customer: cus_303
  order: ORD-61707
  amount: 2900
  at: 2027-10-17T10:00:05Z
  card: "3239"
- id: pay_61208
  customer: cus_303
  order: ORD-61208
  amount: 8500
  at: 2027-10-07T10:00:05Z
  card: "3239"
- id: pay_61709
  customer: cus_304
  order: ORD-61709
  amount: 3100
  at: 2027-10-16T10:00:05Z
  card: "3652"
- id: pay_58210
  customer: cus_304
  order: ORD-58210
  amount: 6700
  at: 2027-08-31T10:00:05Z
  card: "3652"
- id: pay_61411
  customer: cus_304
  order: ORD-61411
  amount: 8400
  at: 2027-10-12T10:00:05Z
  card: "3652"
- id: pay_61012
  customer: cus_305
  order: ORD-61012
  amount: 5000
  at: 2027-10-03T10:00:05Z
  card: "4065"
- id: pay_61413
  customer: cus_305
  order: ORD-61413
  amount: 6000
  at: 2027-10-10T10:00:05Z
  card: "4065"
- id: pay_61714
  customer: cus_306
  order: ORD-61714
  amount: 3200
  at: 2027-10-15T10:00:05Z
  card: "4478"
- id: pay_61714b
  customer: cus_306
  order: ORD-61714
  amount: 3200
  at: 2027-10-15T10:00:19Z
  card: "4478"
- id: pay_60315
  customer: cus_306
  order: ORD-60315
  amount: 4700
  at: 2027-09-24T10:00:05Z
  card: "4478"
- id: pay_61116
  customer: cus_307
  order: ORD-61116
  amount: 4300
  at: 2027-10-06T10:00:05Z
  card: "4891"
- id: pay_60817
  customer: cus_307
  order: ORD-60817
  amount: 4900
  at: 2027-10-01T10:00:05Z
  card: "4891"
- id: pay_61918
  customer: cus_308
  order: ORD-61918
  amount: 6700
  at: 2027-10-20T14:32:05Z
  card: "5304"
- id: pay_60619
  customer: cus_308
  order: ORD-60619
  amount: 6100
  at: 2027-09-27T10:00:05Z
  card: "5304"
- id: pay_53020
  customer: cus_308
  order: ORD-53020
  amount: 2700
  at: 2027-06-17T10:00:05Z
  card: "5304"
- id: pay_61521
  customer: cus_309
  order: ORD-61521
  amount: 7000
  at: 2027-10-13T10:00:05Z
  card: "5717"
- id: pay_61722
  customer: cus_309
  order: ORD-61722
  amount: 8400
  at: 2027-10-17T10:00:05Z
  card: "5717"
- id: pay_61722b
  customer: cus_309
  order: ORD-61722
  amount: 8400
  at: 2027-10-17T10:00:19Z
  card: "5717"
- id: pay_61923
  customer: cus_310
  order: ORD-61923
  amount: 4300
  at: 2027-10-20T14:30:05Z
  card: "6130"
- id: pay_61524
  customer: cus_310
  order: ORD-61524
  amount: 4300
  at: 2027-10-14T10:00:05Z
  card: "6130"
- id: pay_61731
  customer: cus_311
  order: ORD-61731
  amount: 3900
  currency: EUR
  at: 2027-10-17T10:00:05Z
  card: "6543"
- id: pay_61332
  customer: cus_311
  order: ORD-61332
  amount: 4500
  currency: EUR
  at: 2027-10-10T10:00:05Z
  card: "6543"
- id: pay_61933
  customer: cus_312
  order: ORD-61933
  amount: 4300
  currency: EUR
  at: 2027-10-20T14:28:05Z
  card: "6956"
- id: pay_58334
  customer: cus_312
  order: ORD-58334
  amount: 4400
  currency: EUR
  at: 2027-09-02T10:00:05Z
  card: "6956"
- id: pay_61435
  customer: cus_313
  order: ORD-61435
  amount: 7200
  currency: EUR
  at: 2027-10-12T10:00:05Z
  card: "7369"
- id: pay_61736
  customer: cus_313
  order: ORD-61736
  amount: 3900
  currency: EUR
  at: 2027-10-16T10:00:05Z
  card: "7369"
- id: pay_61037
  customer: cus_314
  order: ORD-61037
  amount: 3900
  currency: EUR
  at: 2027-10-04T10:00:05Z
  card: "7782"
- id: pay_61938
  customer: cus_314
  order: ORD-61938
  amount: 3900
  currency: EUR
  at: 2027-10-20T14:26:05Z
  card: "7782"
- id: pay_61339
  customer: cus_315
  order: ORD-61339
  amount: 3700
  currency: EUR
  at: 2027-10-09T10:00:05Z
  card: "8195"
- id: pay_61740
  customer: cus_315
  order: ORD-61740
  amount: 2800
  currency: EUR
  at: 2027-10-16T10:00:05Z
  card: "8195"
- id: pay_61740b
  customer: cus_315
  order: ORD-61740
  amount: 2800
  currency: EUR
  at: 2027-10-16T10:00:19Z
  card: "8195"
- id: pay_61741
  customer: cus_316
  order: ORD-61741
  amount: 2000
  currency: EUR
  at: 2027-10-17T10:00:05Z
  card: "8608"
- id: pay_60442
  customer: cus_316
  order: ORD-60442
  amount: 6200
  currency: EUR
  at: 2027-09-25T10:00:05Z
  card: "8608"
- id: pay_inv301
  customer: cus_301
  invoice: inv_301
  amount: 2200
  at: 2027-10-08T12:00:04Z
  card: "2413"
- id: pay_inv302
  customer: cus_302
  invoice: inv_302
  amount: 3600
  at: 2027-10-12T12:00:04Z
  card: "2826"
- id: pay_inv303
  customer: cus_303
  invoice: inv_303
  amount: 2200
  at: 2027-09-05T12:00:04Z
  card: "3239"
- id: pay_inv304
  customer: cus_304
  invoice: inv_304
  amount: 3600
  at: 2027-10-14T12:00:04Z
  card: "3652"
- id: pay_inv305
  customer: cus_305
  invoice: inv_305
  amount: 2200
  at: 2027-10-17T12:00:04Z
  card: "4065"
  status: failed
- id: pay_inv306
  customer: cus_306
  invoice: inv_306
  amount: 2200
  at: 2027-10-03T12:00:04Z
  card: "4478"
- id: pay_inv307
  customer: cus_307
  invoice: inv_307
  amount: 2200
  at: 2027-10-10T12:00:04Z
  card: "4891"
- id: pay_inv309
  customer: cus_309
  invoice: inv_309
  amount: 3600
  at: 2027-10-18T12:00:04Z
  card: "5717"
- id: pay_inv311
  customer: cus_311
  invoice: inv_311
  amount: 2500
  currency: EUR
  at: 2027-10-09T12:00:04Z
  card: "6543"
- id: pay_inv312
  customer: cus_312
  invoice: inv_312
  amount: 2500
  currency: EUR
  at: 2027-10-06T12:00:04Z
  card: "6956"
- id: pay_inv313
  customer: cus_313
  invoice: inv_313
  amount: 2500
  currency: EUR
  at: 2027-10-11T12:00:04Z
  card: "7369"
- id: pay_inv314
  customer: cus_314
  invoice: inv_314
  amount: 2500
  currency: EUR
  at: 2027-10-04T12:00:04Z
  card: "7782"
- id: pay_inv316
  customer: cus_316
  invoice: inv_316
  amount: 2500
  currency: EUR
  at: 2027-10-13T12:00:04Z
  card: "8608"
discounts:
- {code: MAKER10, percent: 10}
- {code: STUDIO20, percent: 20, minimum: 12000}
- {code: DOODLE5, amount: 500, ends: !!timestamp '2027-12-19T12:00:00Z'}
- {code: SCHOOL15, percent: 15, ends: !!timestamp '2027-09-15T12:00:00Z'}
plans:
- {name: Dabbler, price: 2200, interval: month}
- {name: Artisan, price: 3600, interval: month}
- {name: Atelier, price: 2500, currency: EUR, interval: month}
subscriptions:
- {id: sub_301, customer: cus_301, plan: Dabbler, renews: !!timestamp '2027-11-08T12:00:00Z', status: active}
- {id: sub_302, customer: cus_302, plan: Artisan, renews: !!timestamp '2027-11-12T12:00:00Z', status: active}
- {id: sub_303, customer: cus_303, plan: Dabbler, renews: !!timestamp '2027-12-05T12:00:00Z', status: paused}
- {id: sub_304, customer: cus_304, plan: Artisan, renews: !!timestamp '2027-11-14T12:00:00Z', status: active}
- {id: sub_305, customer: cus_305, plan: Dabbler, renews: !!timestamp '2027-11-17T12:00:00Z', status: past_due}
- {id: sub_306, customer: cus_306, plan: Dabbler, renews: !!timestamp '2027-11-03T12:00:00Z', status: active, cancels: !!timestamp '2027-11-03T12:00:00Z'}
- {id: sub_307, customer: cus_307, plan: Dabbler, renews: !!timestamp '2027-11-10T12:00:00Z', status: active}
- {id: sub_309, customer: cus_309, plan: Artisan, renews: !!timestamp '2027-11-18T12:00:00Z', status: active}
- {id: sub_311, customer: cus_311, plan: Atelier, renews: !!timestamp '2027-11-09T12:00:00Z', status: active}
- {id: sub_312, customer: cus_312, plan: Atelier, renews: !!timestamp '2027-11-06T12:00:00Z', status: active}
- {id: sub_313, customer: cus_313, plan: Atelier, renews: !!timestamp '2027-11-11T12:00:00Z', status: active}
- {id: sub_314, customer: cus_314, plan: Atelier, renews: !!timestamp '2027-11-04T12:00:00Z', status: active}
- {id: sub_316, customer: cus_316, plan: Atelier, renews: !!timestamp '2027-11-13T12:00:00Z', status: active}
invoices:
- id: inv_301
  customer: cus_301
  subscription: sub_301
  at: 2027-10-08T12:00:00Z
  status: paid
  lines:
  - {id: line_301, description: Dabbler monthly project box, amount: 2200}
- id: inv_302
  customer: cus_302
  subscription: sub_302
  at: 2027-10-12T12:00:00Z
  status: paid
  lines:
  - {id: line_302, description: Artisan monthly project box, amount: 3600}
- id: inv_303
  customer: cus_303
  subscription: sub_303
  at: 2027-09-05T12:00:00Z
  status: paid
  lines:
  - {id: line_303, description: Dabbler monthly project box, amount: 2200}
- id: inv_304
  customer: cus_304
  subscription: sub_304
  at: 2027-10-14T12:00:00Z
  status: paid
  lines:
  - {id: line_304, description: Artisan monthly project box, amount: 3600}
- id: inv_305
  customer: cus_305
  subscription: sub_305
  at: 2027-10-17T12:00:00Z
  status: open
  lines:
  - {id: line_305, description: Dabbler monthly project box, amount: 2200}
- id: inv_306
  customer: cus_306
  subscription: sub_306
  at: 2027-10-03T12:00:00Z
  status: paid
  lines:
  - {id: line_306, description: Dabbler monthly project box, amount: 2200}
- id: inv_307
  customer: cus_307
  subscription: sub_307
  at: 2027-10-10T12:00:00Z
  status: paid
  lines:
  - {id: line_307, description: Dabbler monthly project box, amount: 2200}
- id: inv_309
  customer: cus_309
  subscription: sub_309
  at: 2027-10-18T12:00:00Z
  status: paid
  lines:
  - {id: line_309, description: Artisan monthly project box, amount: 3600}
- id: inv_311
  customer: cus_311
  subscription: sub_311
  at: 2027-10-09T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_311, description: Atelier monthly project box, amount: 2500}
- id: inv_312
  customer: cus_312
  subscription: sub_312
  at: 2027-10-06T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_312, description: Atelier monthly project box, amount: 2500}
- id: inv_313
  customer: cus_313
  subscription: sub_313
  at: 2027-10-11T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_313, description: Atelier monthly project box, amount: 2500}
- id: inv_314
  customer: cus_314
  subscription: sub_314
  at: 2027-10-04T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_314, description: Atelier monthly project box, amount: 2500}
- id: inv_316
  customer: cus_316
  subscription: sub_316
  at: 2027-10-13T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_316, description: Atelier monthly project box, amount: 2500}
