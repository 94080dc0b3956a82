# A cosmetics and hair care shop with a monthly box. Every person and address is invented.
now: 2028-03-22T15:00:00Z
customers:
- {id: cus_721, name: Jolene Abernook, email: jolene.abernook@example.com, region: US, marketing: true}
- {id: cus_722, name: Destiny Okwuosa-Hart, email: destiny.okwuosahart@example.net, region: US, marketing: true}
- {id: cus_723, name: Vivienne Castellmore, email: vivienne.castellmore@example.org, region: US, marketing: true, tier: vip}
- {id: cus_724, name: Marcus Thibodel, email: marcus.thibodel@example.com, region: US, marketing: true}
- {id: cus_725, name: Anjali Westerbrook, email: anjali.westerbrook@example.net, region: US, marketing: true}
- {id: cus_726, name: Roz Kettleborough, email: roz.kettleborough@example.org, region: US, marketing: true}
- {id: cus_727, name: Camila Draycott, email: camila.draycott@example.com, region: US, marketing: true}
- {id: cus_728, name: Lenore Haskavold, email: lenore.haskavold@example.net, region: US, marketing: true}
- {id: cus_729, name: Theo Nakashiro, email: theo.nakashiro@example.org, region: US, marketing: true}
- {id: cus_730, name: Shauna McElvery, email: shauna.mcelvery@example.com, region: US, marketing: true}
- {id: cus_731, name: Imogen Sallowby, email: imogen.sallowby@example.net, region: US, marketing: true}
- {id: cus_732, name: Rocío Albarrazán, email: rocio.albarrazan@example.org, region: EU, marketing: true}
- {id: cus_733, name: Svenja Rothenkamp, email: svenja.rothenkamp@example.com, region: EU, marketing: true}
- {id: cus_734, name: Apolline Verdurier, email: apolline.verdurier@example.net, region: EU, marketing: true}
- {id: cus_735, name: Mafalda Quintanheira, email: mafalda.quintanheira@example.org, region: EU, marketing: true}
- {id: cus_736, name: Ginevra Santorelli, email: ginevra.santorelli@example.com, region: EU, marketing: true}
- {id: cus_737, name: Lieke Brandehorst, email: lieke.brandehorst@example.net, region: EU, marketing: true}
products:
- {name: Vitamin C Serum, price: 3800, description: Brightening serum with 15% vitamin C in a dropper bottle. 30 ml. Fragrance free., stock: 30}
- name: Silk Foundation
  price: 3400
  description: Liquid foundation with medium coverage and SPF 25.
  variants:
  - {option: Porcelain, stock: 24}
  - {option: Beige, stock: 25}
  - {option: Honey, stock: 60}
  - {option: Espresso, stock: 17}
  - {option: Almond, stock: 0, restock: 2028-04-18}
- name: Matte Lipstick
  price: 1900
  description: Long-wearing vegan lipstick.
  variants:
  - {option: Brick, stock: 51}
  - {option: Rosewood, stock: 57}
  - {option: Plum, stock: 42}
  - {option: Coral, stock: 0, restock: 2028-04-25}
- name: Volume Mascara
  price: 1700
  description: Smudge-proof mascara with a curved wand.
  variants:
  - {option: Black, stock: 57}
  - {option: Brown, stock: 12}
- {name: Argan Shampoo, price: 1600, description: 'Sulfate-free shampoo, safe for colored hair. 350 ml.', stock: 7}
- {name: Repair Conditioner, price: 1800, description: Rinse-out conditioner with keratin. 300 ml., stock: 60}
- {name: Ionic Hair Dryer, price: 10900, description: 1875-watt dryer with a diffuser and three heat settings. The cord is 9 feet long., stock: 31}
- {name: Ceramic Straightener, price: 7200, description: Flat iron with 1-inch plates. Heats to 430°F and switches off after 40 minutes., stock: 30}
- {name: Curl Cream, price: 2100, description: 'Leave-in styling cream with shea butter, in a jar.', stock: 11}
- {name: Eyeshadow Palette, price: 4200, description: Sixteen warm neutral shades with a mirror., stock: 33}
- {name: Fig Perfume, price: 6600, description: 'Eau de parfum with fig, cedar and bergamot. 50 ml.', stock: 54}
- {name: Clay Mask, price: 2400, description: Kaolin face mask. Leave on for 12 minutes., stock: 0, restock: 2028-04-11}
- {name: Makeup Brush Set, price: 4600, description: 'Nine synthetic brushes in a roll, sold as one set.', stock: 18}
- name: Satin Bonnet
  price: 1400
  description: Double-lined sleep cap.
  variants:
  - {option: Champagne, stock: 45}
  - {option: Emerald, stock: 49}
  - {option: Navy, stock: 29}
- name: Nail Polish
  price: 900
  description: Quick-dry lacquer. 12 ml.
  variants:
  - {option: Cherry, stock: 57}
  - {option: Lilac, stock: 15}
  - {option: Nude, stock: 41}
- name: Holiday Glitter Kit
  price: 1500
  description: Four pots of body glitter from the winter range.
  tags: [final_sale]
  stock: 49
- {name: Mineral Sunscreen, price: 2600, description: 'Zinc sunscreen, SPF 50. Water resistant for 80 minutes.', stock: 54}
- {name: Lighted Mirror, price: 5400, description: Tabletop LED mirror with 7x magnification., stock: 41}
- {name: Beard Oil, price: 2000, description: Jojoba oil with sandalwood. 30 ml., stock: 19}
- {name: Hand Balm, price: 1100, description: Shea balm for dry hands. 75 ml., currency: EUR, stock: 14}
- name: Powder Blush
  price: 2300
  description: Pressed cheek colour in a compact.
  currency: EUR
  variants:
  - {option: Peach, stock: 23}
  - {option: Rose, stock: 57}
  - {option: Berry, stock: 14}
- {name: Curling Wand, price: 5900, description: Tapered 25 mm wand. Heats to 210°C., currency: EUR, stock: 36}
- {name: Micellar Water, price: 1300, description: Gentle make-up remover. 400 ml., currency: EUR, stock: 19}
- {name: Night Moisturiser, price: 3700, description: Rich overnight cream with ceramides. 50 ml., currency: EUR, stock: 20}
- {name: Paddle Hairbrush, price: 2500, description: Bamboo brush with wooden pins., currency: EUR, stock: 32}
- name: Concealer
  price: 1800
  description: Creamy under-eye concealer.
  currency: EUR
  variants:
  - {option: Light, stock: 51}
  - {option: Medium, stock: 12}
  - {option: Deep, stock: 9}
discounts:
- {code: GLOW15, percent: 15}
- {code: VANITY25, percent: 25, minimum: 15000, ends: !!timestamp '2028-04-09T12:00:00Z'}
- {code: BESTIE8, amount: 800, minimum: 3000, ends: !!timestamp '2028-05-11T12:00:00Z'}
- {code: CUPID20, percent: 20, ends: !!timestamp '2028-02-17T12:00:00Z'}
orders:
- id: ORD-75659
  customer: cus_721
  placed: 2028-03-11T10:00:00Z
  status: delivered
  total: 7800
  shipping: 0
  address: 140 Peachtree Hollow, Athens, GA 30605
  country: US
  items:
  - {name: Silk Foundation, price: 3400, quantity: 1, option: Beige}
  - {name: Volume Mascara, price: 1700, quantity: 1, option: Black}
  - {name: Nail Polish, price: 900, quantity: 3, option: Cherry}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "788322287340"
    shipped: 2028-03-12T07:00:00Z
    expected: 2028-03-15T18:00:00Z
    delivered: 2028-03-15T13:00:00Z
- id: ORD-75877
  customer: cus_721
  placed: 2028-03-18T10:00:00Z
  status: shipped
  total: 10900
  shipping: 0
  address: 140 Peachtree Hollow, Athens, GA 30605
  country: US
  items:
  - {name: Ionic Hair Dryer, price: 10900, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: UPS, number: 1Z57R8V03934677599}
    shipped: 2028-03-19T07:00:00Z
    last_scan: 2028-03-21T08:00:00Z
    expected: 2028-03-24T18:00:00Z
- id: ORD-76002
  customer: cus_721
  placed: 2028-03-22T14:30:00Z
  status: processing
  total: 5600
  shipping: 600
  address: 140 Peachtree Hollow, Athens, GA 30605
  country: US
  items:
  - {name: Argan Shampoo, price: 1600, quantity: 2}
  - {name: Repair Conditioner, price: 1800, quantity: 1}
- id: ORD-75848
  customer: cus_722
  placed: 2028-03-17T10:00:00Z
  status: shipped
  total: 5600
  shipping: 0
  address: 5120 Lakeshore Court, Apt 12, Gary, IN 46403
  country: US
  items:
  - {name: Curl Cream, price: 2100, quantity: 2}
  - {name: Satin Bonnet, price: 1400, quantity: 1, option: Emerald}
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400111899223795570585"
    shipped: 2028-03-18T07:00:00Z
    last_scan: 2028-03-21T08:00:00Z
    expected: 2028-03-23T18:00:00Z
- id: ORD-75725
  customer: cus_722
  placed: 2028-03-13T10:00:00Z
  status: delivered
  total: 8400
  shipping: 0
  address: 5120 Lakeshore Court, Apt 12, Gary, IN 46403
  country: US
  items:
  - {name: Eyeshadow Palette, price: 5000, quantity: 1}
  - {name: Matte Lipstick, price: 1900, quantity: 1, option: Plum}
  - {name: Holiday Glitter Kit, price: 1500, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "783020672838"
    shipped: 2028-03-14T07:00:00Z
    expected: 2028-03-17T18:00:00Z
    delivered: 2028-03-17T13:00:00Z
- id: ORD-74331
  customer: cus_723
  placed: 2028-01-28T10:00:00Z
  status: delivered
  total: 7300
  shipping: 0
  address: 7 Ocean Bluff, Carmel, CA 93923
  country: US
  items:
  - {name: Lighted Mirror, price: 5400, quantity: 1}
  - {name: Matte Lipstick, price: 1900, quantity: 1, option: Brick}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899229585096177"
    shipped: 2028-01-29T07:00:00Z
    expected: 2028-02-01T18:00:00Z
    delivered: 2028-02-01T13:00:00Z
- id: ORD-76006
  customer: cus_723
  placed: 2028-03-22T14:28:00Z
  status: processing
  total: 14200
  shipping: 0
  address: 7 Ocean Bluff, Carmel, CA 93923
  country: US
  items:
  - {name: Fig Perfume, price: 6600, quantity: 1}
  - {name: Vitamin C Serum, price: 3800, quantity: 2}
- id: ORD-75821
  customer: cus_723
  placed: 2028-03-16T10:00:00Z
  status: delivered
  total: 7200
  shipping: 0
  address: 7 Ocean Bluff, Carmel, CA 93923
  country: US
  items:
  - {name: Ceramic Straightener, price: 7200, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V03612125685}
    shipped: 2028-03-17T07:00:00Z
    expected: 2028-03-20T18:00:00Z
    delivered: 2028-03-20T13:00:00Z
- id: ORD-75605
  customer: cus_724
  placed: 2028-03-09T10:00:00Z
  status: shipped
  total: 4600
  shipping: 600
  address: 931 Cypress Walk, Lafayette, LA 70503
  country: US
  items:
  - {name: Beard Oil, price: 2000, quantity: 2}
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "788341830287"
    shipped: 2028-03-10T07:00:00Z
    last_scan: 2028-03-13T08:00:00Z
    expected: 2028-03-15T18:00:00Z
- id: ORD-75761
  customer: cus_724
  placed: 2028-03-14T10:00:00Z
  status: delivered
  total: 6600
  shipping: 0
  address: 931 Cypress Walk, Lafayette, LA 70503
  country: US
  items:
  - {name: Fig Perfume, price: 6600, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899223267019633"
    shipped: 2028-03-15T07:00:00Z
    expected: 2028-03-18T18:00:00Z
    delivered: 2028-03-18T13:00:00Z
- id: ORD-76010
  customer: cus_725
  placed: 2028-03-22T14:38:00Z
  status: processing
  total: 6600
  shipping: 0
  address: 266 Foxglove Lane, Cary, NC 27513
  country: US
  items:
  - {name: Silk Foundation, price: 3400, quantity: 1, option: Honey}
  - {name: Nail Polish, price: 900, quantity: 2, option: Lilac}
  - {name: Satin Bonnet, price: 1400, quantity: 1, option: Navy}
- id: ORD-75639
  customer: cus_725
  placed: 2028-03-10T10:00:00Z
  status: delivered
  total: 11000
  shipping: 0
  address: 266 Foxglove Lane, Cary, NC 27513
  country: US
  items:
  - {name: Vitamin C Serum, price: 4300, quantity: 2}
  - {name: Clay Mask, price: 2400, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899229207964423"
    shipped: 2028-03-11T07:00:00Z
    expected: 2028-03-14T18:00:00Z
    delivered: 2028-03-14T13:00:00Z
- id: ORD-75919
  customer: cus_725
  placed: 2028-03-19T10:00:00Z
  status: shipped
  total: 3200
  shipping: 600
  address: 266 Foxglove Lane, Cary, NC 27513
  country: US
  items:
  - {name: Mineral Sunscreen, price: 2600, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: UPS, number: 1Z57R8V08371459544}
    shipped: 2028-03-20T07:00:00Z
    last_scan: 2028-03-21T08:00:00Z
    expected: 2028-03-25T18:00:00Z
- id: ORD-75672
  customer: cus_726
  placed: 2028-03-11T10:00:00Z
  status: shipped
  total: 4600
  shipping: 0
  address: 48 Mill Race Road, Easton, PA 18042
  country: US
  items:
  - {name: Makeup Brush Set, price: 4600, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "782642834681"
    shipped: 2028-03-12T07:00:00Z
    last_scan: 2028-03-20T08:00:00Z
    expected: 2028-03-17T18:00:00Z
- id: ORD-74619
  customer: cus_726
  placed: 2028-02-06T10:00:00Z
  status: delivered
  total: 7200
  shipping: 0
  address: 48 Mill Race Road, Easton, PA 18042
  country: US
  items:
  - {name: Ceramic Straightener, price: 7200, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899226588801379"
    shipped: 2028-02-07T07:00:00Z
    expected: 2028-02-11T18:00:00Z
    delivered: 2028-02-11T13:00:00Z
- id: ORD-75364
  customer: cus_726
  placed: 2028-03-01T10:00:00Z
  status: delivered
  total: 5900
  shipping: 0
  address: 48 Mill Race Road, Easton, PA 18042
  country: US
  items:
  - {name: Eyeshadow Palette, price: 4200, quantity: 1}
  - {name: Volume Mascara, price: 1700, quantity: 1, option: Brown}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "784613137447"
    shipped: 2028-03-02T07:00:00Z
    expected: 2028-03-05T18:00:00Z
    delivered: 2028-03-05T13:00:00Z
  returns:
  - id: RMA-4364
    items: [Eyeshadow Palette]
    status: received
    at: 2028-03-19T10:00:00Z
- id: ORD-76016
  customer: cus_727
  placed: 2028-03-22T14:29:00Z
  status: processing
  total: 4200
  shipping: 600
  address: 1705 Mesquite Trail, Waco, TX 76708
  country: US
  items:
  - {name: Matte Lipstick, price: 1900, quantity: 1, option: Rosewood}
  - {name: Volume Mascara, price: 1700, quantity: 1, option: Black}
- id: ORD-75707
  customer: cus_727
  placed: 2028-03-12T10:00:00Z
  status: delivered
  total: 8800
  shipping: 0
  address: 1705 Mesquite Trail, Waco, TX 76708
  country: US
  items:
  - {name: Argan Shampoo, price: 1600, quantity: 1}
  - {name: Repair Conditioner, price: 1800, quantity: 1}
  - {name: Lighted Mirror, price: 5400, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899224016814480"
    shipped: 2028-03-13T07:00:00Z
    expected: 2028-03-16T18:00:00Z
    delivered: 2028-03-16T13:00:00Z
- id: ORD-75894
  customer: cus_727
  placed: 2028-03-18T10:00:00Z
  status: shipped
  total: 4200
  shipping: 0
  address: 1705 Mesquite Trail, Waco, TX 76708
  country: US
  items:
  - {name: Eyeshadow Palette, price: 4200, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: USPS
      number: "9400111899225082844075"
    shipped: 2028-03-19T07:00:00Z
    last_scan: 2028-03-20T08:00:00Z
    expected: 2028-03-24T18:00:00Z
- id: ORD-75430
  customer: cus_728
  placed: 2028-03-03T10:00:00Z
  status: delivered
  total: 13900
  shipping: 0
  address: 382 Birchwood Avenue, Helena, MT 59601
  country: US
  items:
  - {name: Ionic Hair Dryer, price: 10900, quantity: 1}
  - {name: Mineral Sunscreen, price: 3000, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "783719714602"
    shipped: 2028-03-04T07:00:00Z
    expected: 2028-03-07T18:00:00Z
    delivered: 2028-03-07T13:00:00Z
  returns:
  - id: RMA-4430
    items: [Ionic Hair Dryer]
    status: open
    at: 2028-03-19T10:00:00Z
- id: ORD-75865
  customer: cus_728
  placed: 2028-03-17T10:00:00Z
  status: shipped
  total: 4400
  shipping: 600
  address: 382 Birchwood Avenue, Helena, MT 59601
  country: US
  items:
  - {name: Vitamin C Serum, price: 3800, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "782682178057"
    shipped: 2028-03-18T07:00:00Z
    last_scan: 2028-03-21T08:00:00Z
    expected: 2028-03-24T18:00:00Z
- id: ORD-71991
  customer: cus_728
  placed: 2027-11-13T10:00:00Z
  status: delivered
  total: 6600
  shipping: 0
  address: 382 Birchwood Avenue, Helena, MT 59601
  country: US
  items:
  - {name: Fig Perfume, price: 6600, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: USPS
      number: "9400111899225267274554"
    shipped: 2027-11-14T07:00:00Z
    expected: 2027-11-18T18:00:00Z
    delivered: 2027-11-18T13:00:00Z
- id: ORD-75805
  customer: cus_729
  placed: 2028-03-15T10:00:00Z
  status: delivered
  total: 7300
  shipping: 0
  address: 609 Harbor Steps, Unit 4, Everett, WA 98201
  country: US
  items:
  - {name: Curl Cream, price: 2100, quantity: 1}
  - {name: Mineral Sunscreen, price: 2600, quantity: 2}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V05518869903}
    shipped: 2028-03-16T07:00:00Z
    expected: 2028-03-19T18:00:00Z
    delivered: 2028-03-19T13:00:00Z
- id: ORD-74535
  customer: cus_729
  placed: 2028-02-03T10:00:00Z
  status: delivered
  total: 2200
  shipping: 600
  address: 609 Harbor Steps, Unit 4, Everett, WA 98201
  country: US
  items:
  - {name: Argan Shampoo, price: 1600, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V07731145484}
    shipped: 2028-02-04T07:00:00Z
    expected: 2028-02-07T18:00:00Z
    delivered: 2028-02-07T13:00:00Z
  claims:
  - items: [Argan Shampoo]
    at: 2028-02-09T10:00:00Z
- id: ORD-75838
  customer: cus_729
  placed: 2028-03-16T10:00:00Z
  status: shipped
  total: 10900
  shipping: 0
  address: 609 Harbor Steps, Unit 4, Everett, WA 98201
  country: US
  items:
  - {name: Ionic Hair Dryer, price: 10900, quantity: 1}
  shipments:
  - status: in_transit
    tracking:
      carrier: FedEx
      number: "782114180442"
    shipped: 2028-03-17T07:00:00Z
    last_scan: 2028-03-21T08:00:00Z
    expected: 2028-03-23T18:00:00Z
- id: ORD-75529
  customer: cus_730
  placed: 2028-03-06T10:00:00Z
  status: delivered
  total: 4800
  shipping: 0
  address: 23 Granite Row, Nashua, NH 03060
  country: US
  items:
  - {name: Silk Foundation, price: 3400, quantity: 1, option: Porcelain}
  - {name: Satin Bonnet, price: 1400, quantity: 1, option: Champagne}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "782064164556"
    shipped: 2028-03-07T07:00:00Z
    expected: 2028-03-10T18:00:00Z
    delivered: 2028-03-17T13:00:00Z
- id: ORD-76026
  customer: cus_730
  placed: 2028-03-22T14:47:00Z
  status: processing
  total: 7200
  shipping: 0
  address: 23 Granite Row, Nashua, NH 03060
  country: US
  items:
  - {name: Makeup Brush Set, price: 4600, quantity: 1}
  - {name: Mineral Sunscreen, price: 2600, quantity: 1}
- id: ORD-75221
  customer: cus_731
  placed: 2028-02-25T10:00:00Z
  status: delivered
  total: 5400
  shipping: 0
  address: 874 Canyon Rim, Ogden, UT 84403
  country: US
  items:
  - {name: Lighted Mirror, price: 5400, quantity: 1}
  shipments:
  - status: delivered
    tracking:
      carrier: FedEx
      number: "784536370245"
    shipped: 2028-02-26T07:00:00Z
    expected: 2028-02-29T18:00:00Z
    delivered: 2028-02-29T13:00:00Z
  returns:
  - id: RMA-4221
    items: [Lighted Mirror]
    status: received
    at: 2028-03-19T10:00:00Z
- id: ORD-75594
  customer: cus_731
  placed: 2028-03-08T10:00:00Z
  status: shipped
  total: 3400
  shipping: 600
  address: 874 Canyon Rim, Ogden, UT 84403
  country: US
  items:
  - {name: Matte Lipstick, price: 1900, quantity: 1, option: Brick}
  - {name: Nail Polish, price: 900, quantity: 1, option: Nude}
  shipments:
  - status: in_transit
    tracking: {carrier: UPS, number: 1Z57R8V06506810033}
    shipped: 2028-03-09T07:00:00Z
    last_scan: 2028-03-12T08:00:00Z
    expected: 2028-03-14T18:00:00Z
- id: ORD-75750
  customer: cus_731
  placed: 2028-03-13T10:00:00Z
  status: delivered
  total: 6300
  shipping: 0
  address: 874 Canyon Rim, Ogden, UT 84403
  country: US
  items:
  - {name: Makeup Brush Set, price: 4600, quantity: 1}
  - {name: Volume Mascara, price: 1700, quantity: 1, option: Brown}
  shipments:
  - status: delivered
    tracking: {carrier: UPS, number: 1Z57R8V03753905327}
    shipped: 2028-03-14T07:00:00Z
    expected: 2028-03-18T18:00:00Z
    delivered: 2028-03-18T13:00:00Z
- id: ORD-75751
  customer: cus_732
  placed: 2028-03-13T10:00:00Z
  status: delivered
  total: 3600
  shipping: 0
  currency: EUR
  address: Calle Jazmín del Sur 9, 14004 Córdoba
  country: ES
  items:
  - {name: Powder Blush, price: 2300, quantity: 1, option: Peach}
  - {name: Micellar Water, price: 1300, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: Correos, number: PQ2139288959}
    shipped: 2028-03-14T07:00:00Z
    expected: 2028-03-17T18:00:00Z
    delivered: 2028-03-17T13:00:00Z
- id: ORD-76000
  customer: cus_732
  placed: 2028-03-22T14:31:00Z
  status: processing
  total: 7000
  shipping: 0
  currency: EUR
  address: Calle Jazmín del Sur 9, 14004 Córdoba
  country: ES
  items:
  - {name: Curling Wand, price: 5900, quantity: 1}
  - {name: Hand Balm, price: 1100, quantity: 1}
- id: ORD-75878
  customer: cus_733
  placed: 2028-03-18T10:00:00Z
  status: shipped
  total: 5900
  shipping: 0
  currency: EUR
  address: Holunderweg 44, 24105 Kiel
  country: DE
  items:
  - {name: Curling Wand, price: 5900, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: DHL, number: JJD007153880730}
    shipped: 2028-03-19T07:00:00Z
    last_scan: 2028-03-21T08:00:00Z
    expected: 2028-03-24T18:00:00Z
- id: ORD-75754
  customer: cus_733
  placed: 2028-03-14T10:00:00Z
  status: delivered
  total: 6600
  shipping: 0
  currency: EUR
  address: Holunderweg 44, 24105 Kiel
  country: DE
  items:
  - {name: Night Moisturiser, price: 4400, quantity: 1}
  - {name: Hand Balm, price: 1100, quantity: 2}
  shipments:
  - status: delivered
    tracking: {carrier: DHL, number: JJD002968647778}
    shipped: 2028-03-15T07:00:00Z
    expected: 2028-03-18T18:00:00Z
    delivered: 2028-03-18T13:00:00Z
- id: ORD-76003
  customer: cus_734
  placed: 2028-03-22T14:34:00Z
  status: processing
  total: 3500
  shipping: 400
  currency: EUR
  address: 5 impasse des Lavandières, 21000 Dijon
  country: FR
  items:
  - {name: Concealer, price: 1800, quantity: 1, option: Light}
  - {name: Micellar Water, price: 1300, quantity: 1}
- id: ORD-75694
  customer: cus_734
  placed: 2028-03-12T10:00:00Z
  status: delivered
  total: 4800
  shipping: 0
  currency: EUR
  address: 5 impasse des Lavandières, 21000 Dijon
  country: FR
  items:
  - {name: Powder Blush, price: 2300, quantity: 1, option: Rose}
  - {name: Paddle Hairbrush, price: 2500, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: Colissimo, number: 6A1488182847}
    shipped: 2028-03-13T07:00:00Z
    expected: 2028-03-16T18:00:00Z
    delivered: 2028-03-16T13:00:00Z
- id: ORD-75850
  customer: cus_735
  placed: 2028-03-17T10:00:00Z
  status: shipped
  total: 4100
  shipping: 400
  currency: EUR
  address: Travessa das Oliveiras 22, 7000-510 Évora
  country: PT
  items:
  - {name: Night Moisturiser, price: 3700, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: CTT, number: DW5804481798}
    shipped: 2028-03-18T07:00:00Z
    last_scan: 2028-03-21T08:00:00Z
    expected: 2028-03-24T18:00:00Z
- id: ORD-74642
  customer: cus_735
  placed: 2028-02-07T10:00:00Z
  status: delivered
  total: 5900
  shipping: 0
  currency: EUR
  address: Travessa das Oliveiras 22, 7000-510 Évora
  country: PT
  items:
  - {name: Curling Wand, price: 5900, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: CTT, number: DW7772710819}
    shipped: 2028-02-08T07:00:00Z
    expected: 2028-02-12T18:00:00Z
    delivered: 2028-02-12T13:00:00Z
- id: ORD-75914
  customer: cus_736
  placed: 2028-03-19T10:00:00Z
  status: shipped
  total: 2900
  shipping: 400
  currency: EUR
  address: Via delle Ginestre Alte 17, 60121 Ancona
  country: IT
  items:
  - {name: Paddle Hairbrush, price: 2500, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: BRT, number: BRT8694929994}
    shipped: 2028-03-20T07:00:00Z
    last_scan: 2028-03-21T08:00:00Z
    expected: 2028-03-25T18:00:00Z
- id: ORD-76008
  customer: cus_736
  placed: 2028-03-22T14:19:00Z
  status: processing
  total: 5600
  shipping: 0
  currency: EUR
  address: Via delle Ginestre Alte 17, 60121 Ancona
  country: IT
  items:
  - {name: Hand Balm, price: 1100, quantity: 3}
  - {name: Powder Blush, price: 2300, quantity: 1, option: Berry}
- id: ORD-75637
  customer: cus_737
  placed: 2028-03-10T10:00:00Z
  status: shipped
  total: 4100
  shipping: 400
  currency: EUR
  address: Merelsingel 58, 4811 TR Breda
  country: NL
  items:
  - {name: Night Moisturiser, price: 3700, quantity: 1}
  shipments:
  - status: in_transit
    tracking: {carrier: PostNL, number: 3SQ8379331105}
    shipped: 2028-03-11T07:00:00Z
    last_scan: 2028-03-21T08:00:00Z
    expected: 2028-03-16T18:00:00Z
- id: ORD-75669
  customer: cus_737
  placed: 2028-03-11T10:00:00Z
  status: delivered
  total: 3100
  shipping: 0
  currency: EUR
  address: Merelsingel 58, 4811 TR Breda
  country: NL
  items:
  - {name: Concealer, price: 1800, quantity: 1, option: Medium}
  - {name: Micellar Water, price: 1300, quantity: 1}
  shipments:
  - status: delivered
    tracking: {carrier: PostNL, number: 3SQ6233580550}
    shipped: 2028-03-12T07:00:00Z
    expected: 2028-03-15T18:00:00Z
    delivered: 2028-03-15T13:00:00Z
payments:
- id: pay_75659
  customer: cus_721
  order: ORD-75659
  amount: 7800
  at: 2028-03-11T10:00:04Z
  card: "9045"
- id: pay_75877
  customer: cus_721
  order: ORD-75877
  amount: 10900
  at: 2028-03-18T10:00:04Z
  card: "9045"
- id: pay_76002
  customer: cus_721
  order: ORD-76002
  amount: 5600
  at: 2028-03-22T14:30:04Z
  card: "9045"
- id: pay_75848
  customer: cus_722
  order: ORD-75848
  amount: 5600
  at: 2028-03-17T10:00:04Z
  card: "5311"
- id: pay_75725
  customer: cus_722
  order: ORD-75725
  amount: 8400
  at: 2028-03-13T10:00:04Z
  card: "5311"
- id: pay_74331
  customer: cus_723
  order: ORD-74331
  amount: 7300
  at: 2028-01-28T10:00:04Z
  card: "9580"
- id: pay_76006
  customer: cus_723
  order: ORD-76006
  amount: 14200
  at: 2028-03-22T14:28:04Z
  card: "9580"
- id: pay_75821
  customer: cus_723
  order: ORD-75821
  amount: 7200
  at: 2028-03-16T10:00:04Z
  card: "9580"
- id: pay_75605
  customer: cus_724
  order: ORD-75605
  amount: 4600
  at: 2028-03-09T10:00:04Z
  card: "2771"
- id: pay_75761
  customer: cus_724
  order: ORD-75761
  amount: 6600
  at: 2028-03-14T10:00:04Z
  card: "2771"
- id: pay_75761b
  customer: cus_724
  order: ORD-75761
  amount: 6600
  at: 2028-03-14T10:00:13Z
  card: "2771"
- id: pay_76010
  customer: cus_725
  order: ORD-76010
  amount: 6600
  at: 2028-03-22T14:38:04Z
  card: "3943"
- id: pay_75639
  customer: cus_725
  order: ORD-75639
  amount: 11000
  at: 2028-03-10T10:00:04Z
  card: "3943"
- id: pay_75919
  customer: cus_725
  order: ORD-75919
  amount: 3200
  at: 2028-03-19T10:00:04Z
  card: "3943"
- id: pay_75672
  customer: cus_726
  order: ORD-75672
  amount: 4600
  at: 2028-03-11T10:00:04Z
  card: "3074"
- id: pay_74619
  customer: cus_726
  order: ORD-74619
  amount: 7200
  at: 2028-02-06T10:00:04Z
  card: "3074"
- id: pay_75364
  customer: cus_726
  order: ORD-75364
  amount: 5900
  at: 2028-03-01T10:00:04Z
  card: "3074"
- id: pay_76016
  customer: cus_727
  order: ORD-76016
  amount: 4200
  at: 2028-03-22T14:29:04Z
  card: "8196"
- id: pay_75707
  customer: cus_727
  order: ORD-75707
  amount: 8800
  at: 2028-03-12T10:00:04Z
  card: "8196"
- id: pay_75894
  customer: cus_727
  order: ORD-75894
  amount: 4200
  at: 2028-03-18T10:00:04Z
  card: "8196"
- id: pay_75430
  customer: cus_728
  order: ORD-75430
  amount: 13900
  at: 2028-03-03T10:00:04Z
  card: "3354"
- id: pay_75865
  customer: cus_728
  order: ORD-75865
  amount: 4400
  at: 2028-03-17T10:00:04Z
  card: "3354"
- id: pay_71991
  customer: cus_728
  order: ORD-71991
  amount: 6600
  at: 2027-11-13T10:00:04Z
  card: "3354"
- id: pay_75805
  customer: cus_729
  order: ORD-75805
  amount: 7300
  at: 2028-03-15T10:00:04Z
  card: "6703"
- id: pay_74535
  customer: cus_729
  order: ORD-74535
  amount: 2200
  at: 2028-02-03T10:00:04Z
  card: "6703"
- id: pay_75838
  customer: cus_729
  order: ORD-75838
  amount: 10900
  at: 2028-03-16T10:00:04Z
  card: "6703"
- id: pay_75838b
  customer: cus_729
  order: ORD-75838
  amount: 10900
  at: 2028-03-16T10:00:13Z
  card: "6703"
- id: pay_75529
  customer: cus_730
  order: ORD-75529
  amount: 4800
  at: 2028-03-06T10:00:04Z
  card: "2740"
- id: pay_76026
  customer: cus_730
  order: ORD-76026
  amount: 7200
  at: 2028-03-22T14:47:04Z
  card: "2740"
- id: pay_75221
  customer: cus_731
  order: ORD-75221
  amount: 5400
  at: 2028-02-25T10:00:04Z
  card: "4309"
- id: pay_75594
  customer: cus_731
  order: ORD-75594
  amount: 3400
  at: 2028-03-08T10:00:04Z
  card: "4309"
- id: pay_75750
  customer: cus_731
  order: ORD-75750
  amount: 6300
  at: 2028-03-13T10:00:04Z
  card: "4309"
- id: pay_75751
  customer: cus_732
  order: ORD-75751
  amount: 3600
  currency: EUR
  at: 2028-03-13T10:00:04Z
  card: "6055"
- id: pay_76000
  customer: cus_732
  order: ORD-76000
  amount: 7000
  currency: EUR
  at: 2028-03-22T14:31:04Z
  card: "6055"
- id: pay_75878
  customer: cus_733
  order: ORD-75878
  amount: 5900
  currency: EUR
  at: 2028-03-18T10:00:04Z
  card: "1924"
- id: pay_75754
  customer: cus_733
  order: ORD-75754
  amount: 6600
  currency: EUR
  at: 2028-03-14T10:00:04Z
  card: "1924"
- id: pay_76003
  customer: cus_734
  order: ORD-76003
  amount: 3500
  currency: EUR
  at: 2028-03-22T14:34:04Z
  card: "1334"
- id: pay_75694
  customer: cus_734
  order: ORD-75694
  amount: 4800
  currency: EUR
  at: 2028-03-12T10:00:04Z
  card: "1334"
- id: pay_75850
  customer: cus_735
  order: ORD-75850
  amount: 4100
  currency: EUR
  at: 2028-03-17T10:00:04Z
  card: "1005"
- id: pay_75850b
  customer: cus_735
  order: ORD-75850
  amount: 4100
  currency: EUR
  at: 2028-03-17T10:00:13Z
  card: "1005"
- id: pay_74642
  customer: cus_735
  order: ORD-74642
  amount: 5900
  currency: EUR
  at: 2028-02-07T10:00:04Z
  card: "1005"
- id: pay_75914
  customer: cus_736
  order: ORD-75914
  amount: 2900
  currency: EUR
  at: 2028-03-19T10:00:04Z
  card: "9497"
- id: pay_76008
  customer: cus_736
  order: ORD-76008
  amount: 5600
  currency: EUR
  at: 2028-03-22T14:19:04Z
  card: "9497"
- id: pay_75637
  customer: cus_737
  order: ORD-75637
  amount: 4100
  currency: EUR
  at: 2028-03-10T10:00:04Z
  card: "8079"
- id: pay_75669
  customer: cus_737
  order: ORD-75669
  amount: 3100
  currency: EUR
  at: 2028-03-11T10:00:04Z
  card: "8079"
- id: pay_inv721
  customer: cus_721
  invoice: inv_721
  amount: 3200
  at: 2028-03-09T12:00:04Z
  card: "9045"
- id: pay_inv722
  customer: cus_722
  invoice: inv_722
  amount: 1800
  at: 2028-03-16T12:00:04Z
  card: "5311"
- id: pay_inv723
  customer: cus_723
  invoice: inv_723
  amount: 5500
  at: 2028-03-05T12:00:04Z
  card: "9580"
- id: pay_inv725
  customer: cus_725
  invoice: inv_725
  amount: 3200
  at: 2028-03-21T12:00:04Z
  card: "3943"
- id: pay_inv726
  customer: cus_726
  invoice: inv_726
  amount: 1800
  at: 2028-03-12T12:00:04Z
  card: "3074"
- id: pay_inv727
  customer: cus_727
  invoice: inv_727
  amount: 3200
  at: 2028-03-19T12:00:04Z
  card: "8196"
  status: failed
- id: pay_inv728
  customer: cus_728
  invoice: inv_728
  amount: 1800
  at: 2028-02-16T12:00:04Z
  card: "3354"
- id: pay_inv730
  customer: cus_730
  invoice: inv_730
  amount: 5500
  at: 2028-03-07T12:00:04Z
  card: "2740"
- id: pay_inv731
  customer: cus_731
  invoice: inv_731
  amount: 1800
  at: 2028-03-14T12:00:04Z
  card: "4309"
- id: pay_inv732
  customer: cus_732
  invoice: inv_732
  amount: 1700
  currency: EUR
  at: 2028-03-10T12:00:04Z
  card: "6055"
- id: pay_inv733
  customer: cus_733
  invoice: inv_733
  amount: 3600
  currency: EUR
  at: 2028-03-15T12:00:04Z
  card: "1924"
- id: pay_inv734
  customer: cus_734
  invoice: inv_734
  amount: 1700
  currency: EUR
  at: 2028-03-08T12:00:04Z
  card: "1334"
- id: pay_inv736
  customer: cus_736
  invoice: inv_736
  amount: 1700
  currency: EUR
  at: 2028-03-13T12:00:04Z
  card: "9497"
- id: pay_inv737
  customer: cus_737
  invoice: inv_737
  amount: 3600
  currency: EUR
  at: 2028-02-15T12:00:04Z
  card: "8079"
refunds: []
plans:
- {name: Petite Box, price: 1800, interval: month}
- {name: Signature Box, price: 3200, interval: month}
- {name: Luxe Box, price: 5500, interval: month}
- {name: Bijou Box, price: 1700, currency: EUR, interval: month}
- {name: Prestige Box, price: 3600, currency: EUR, interval: month}
subscriptions:
- {id: sub_721, customer: cus_721, plan: Signature Box, renews: !!timestamp '2028-04-09T12:00:00Z', status: active}
- {id: sub_722, customer: cus_722, plan: Petite Box, renews: !!timestamp '2028-04-16T12:00:00Z', status: active}
- {id: sub_723, customer: cus_723, plan: Luxe Box, renews: !!timestamp '2028-04-05T12:00:00Z', status: active}
- {id: sub_725, customer: cus_725, plan: Signature Box, renews: !!timestamp '2028-04-21T12:00:00Z', status: active}
- {id: sub_726, customer: cus_726, plan: Petite Box, renews: !!timestamp '2028-04-12T12:00:00Z', status: active, cancels: !!timestamp '2028-04-12T12:00:00Z'}
- {id: sub_727, customer: cus_727, plan: Signature Box, renews: !!timestamp '2028-04-19T12:00:00Z', status: past_due}
- {id: sub_728, customer: cus_728, plan: Petite Box, renews: !!timestamp '2028-05-16T12:00:00Z', status: paused}
- {id: sub_730, customer: cus_730, plan: Luxe Box, renews: !!timestamp '2028-04-07T12:00:00Z', status: active}
- {id: sub_731, customer: cus_731, plan: Petite Box, renews: !!timestamp '2028-04-14T12:00:00Z', status: active}
- {id: sub_732, customer: cus_732, plan: Bijou Box, renews: !!timestamp '2028-04-10T12:00:00Z', status: active}
- {id: sub_733, customer: cus_733, plan: Prestige Box, renews: !!timestamp '2028-04-15T12:00:00Z', status: active}
- {id: sub_734, customer: cus_734, plan: Bijou Box, renews: !!timestamp '2028-04-08T12:00:00Z', status: active}
- {id: sub_736, customer: cus_736, plan: Bijou Box, renews: !!timestamp '2028-04-13T12:00:00Z', status: active}
- {id: sub_737, customer: cus_737, plan: Prestige Box, renews: !!timestamp '2028-05-15T12:00:00Z', status: paused}
invoices:
- id: inv_721
  customer: cus_721
  subscription: sub_721
  at: 2028-03-09T12:00:00Z
  status: paid
  lines:
  - {id: line_721a, description: Signature Box plan, amount: 3200}
- id: inv_722
  customer: cus_722
  subscription: sub_722
  at: 2028-03-16T12:00:00Z
  status: paid
  lines:
  - {id: line_722a, description: Petite Box plan, amount: 1800}
- id: inv_723
  customer: cus_723
  subscription: sub_723
  at: 2028-03-05T12:00:00Z
  status: paid
  lines:
  - {id: line_723a, description: Luxe Box plan, amount: 5500}
- id: inv_725
  customer: cus_725
  subscription: sub_725
  at: 2028-03-21T12:00:00Z
  status: paid
  lines:
  - {id: line_725a, description: Signature Box plan, amount: 3200}
- id: inv_726
  customer: cus_726
  subscription: sub_726
  at: 2028-03-12T12:00:00Z
  status: paid
  lines:
  - {id: line_726a, description: Petite Box plan, amount: 1800}
- id: inv_727
  customer: cus_727
  subscription: sub_727
  at: 2028-03-19T12:00:00Z
  status: open
  lines:
  - {id: line_727a, description: Signature Box plan, amount: 3200}
- id: inv_728
  customer: cus_728
  subscription: sub_728
  at: 2028-02-16T12:00:00Z
  status: paid
  lines:
  - {id: line_728a, description: Petite Box plan, amount: 1800}
- id: inv_730
  customer: cus_730
  subscription: sub_730
  at: 2028-03-07T12:00:00Z
  status: paid
  lines:
  - {id: line_730a, description: Luxe Box plan, amount: 5500}
- id: inv_731
  customer: cus_731
  subscription: sub_731
  at: 2028-03-14T12:00:00Z
  status: paid
  lines:
  - {id: line_731a, description: Petite Box plan, amount: 1800}
- id: inv_732
  customer: cus_732
  subscription: sub_732
  at: 2028-03-10T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_732a, description: Bijou Box plan, amount: 1700}
- id: inv_733
  customer: cus_733
  subscription: sub_733
  at: 2028-03-15T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_733a, description: Prestige Box plan, amount: 3600}
- id: inv_734
  customer: cus_734
  subscription: sub_734
  at: 2028-03-08T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_734a, description: Bijou Box plan, amount: 1700}
- id: inv_736
  customer: cus_736
  subscription: sub_736
  at: 2028-03-13T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_736a, description: Bijou Box plan, amount: 1700}
- id: inv_737
  customer: cus_737
  subscription: sub_737
  at: 2028-02-15T12:00:00Z
  status: paid
  currency: EUR
  lines:
  - {id: line_737a, description: Prestige Box plan, amount: 3600}
