# A shop for toys, board games and puzzles, with a monthly puzzle club. Model-written; every person and address is invented.
now: 2027-11-18T15:00:00Z

customers:
  - {id: cus_1, name: Philippa Drummelow, email: p.drummelow@example.com, region: US, marketing: true}
  - {id: cus_2, name: Terrence Oyelwick, email: toyelwick@example.net, region: US, marketing: true}
  - {id: cus_3, name: Bernadette Quarlsby, email: bquarlsby@example.org, region: US, marketing: true}
  - {id: cus_4, name: Anselm Hartigrove, email: anselm.h@example.com, region: US, tier: vip, marketing: true}
  - {id: cus_5, name: Kiara Mendlesham, email: kiara.m@example.net, region: US, marketing: true}
  - {id: cus_6, name: Devraj Pellingham, email: devraj.p@example.com, region: US, marketing: true}
  - {id: cus_7, name: Rosalind Teakworth, email: roz.teakworth@example.org, region: US, marketing: true}
  - {id: cus_8, name: Mateo Zarrabeda, email: mzarrabeda@example.com, region: US, marketing: true}
  - {id: cus_9, name: Friederike Lautenbeck, email: f.lautenbeck@example.net, region: EU, marketing: true}
  - {id: cus_10, name: Aurélien Marchevaux, email: a.marchevaux@example.org, region: EU, marketing: true}
  - {id: cus_11, name: Inês Carvalhedo, email: ines.carvalhedo@example.com, region: EU, marketing: true}
  - {id: cus_12, name: Giada Montefiorini, email: giada.m@example.net, region: EU, marketing: true}
  - {id: cus_13, name: Sjoerd Brinkhovel, email: sjoerd.b@example.org, region: EU, marketing: true}

products:
  - {name: Harbor Traders, price: 4500, stock: 25, description: "Board game of ships and trade for 2 to 5 players, ages 10 and up. A game takes about 75 minutes."}
  - {name: "Dragon's Pantry", price: 3200, stock: 30, description: "Cooperative family board game for 2 to 4 players, ages 6 and up. A game takes 25 minutes."}
  - {name: Starfall Empires, price: 11900, stock: 8, description: "Big-box space strategy board game with 214 miniatures, for 3 to 6 players, ages 14 and up."}
  - {name: Lighthouse Jigsaw, price: 2200, description: "Jigsaw puzzle of a lighthouse at dusk. The 1000-piece version measures 27 by 19 inches when finished.", variants: [{option: 500 pieces, stock: 20}, {option: 1000 pieces, stock: 16}, {option: 2000 pieces, stock: 0, restock: 2028-01-10}]}
  - {name: Plush Axolotl, price: 1800, description: "Stuffed toy, 14 inches long. Machine washable.", variants: [{option: Pink, stock: 21}, {option: Blue, stock: 12}, {option: Gold, stock: 0, restock: 2027-12-09}]}
  - {name: Wooden Train Set, price: 5400, stock: 14, description: "Beech railway of 62 pieces with an engine, wagons and a bridge. Ages 3 and up."}
  - {name: Marble Run, price: 4200, stock: 19, description: "Construction toy with 135 track parts and 30 glass marbles. Ages 5 and up."}
  - {name: Speed Cube, price: 1200, stock: 70, description: "Magnetic 3x3 twisting puzzle without stickers, 56 mm a side."}
  - {name: Walnut Chess Set, price: 8900, stock: 6, description: "Folding 17-inch board with weighted wooden chessmen."}
  - {name: Dice Set, price: 900, description: "Seven resin role-playing dice in a pouch, sold as one set.", variants: [{option: Purple, stock: 40}, {option: Green, stock: 33}, {option: Red, stock: 27}]}
  - {name: Puzzle Roll Mat, price: 1900, stock: 22, description: "Felt mat that stores an unfinished jigsaw of up to 1500 pieces."}
  - {name: Stunt Kite, price: 2700, description: "Two-line nylon kite with a 48-inch wingspan.", variants: [{option: Rainbow, stock: 11}, {option: Black, stock: 9}]}
  - {name: Robot Kit, price: 6500, stock: 10, description: "Build-it-yourself programmable robot for ages 8 and up. Takes 4 AA batteries, not included."}
  - {name: Halloween Mystery Box, price: 1500, stock: 4, tags: [final_sale], description: "Clearance box of spooky novelty toys."}
  - {name: Stacking Rings, price: 1400, stock: 35, description: "Baby toy of seven wooden rings on a peg, from 12 months."}
  - {name: Knight Costume, price: 2900, description: "Dress-up tunic and helmet. Small fits ages 3 to 4, Medium 5 to 7 and Large 8 to 10.", variants: [{option: Small, stock: 7}, {option: Medium, stock: 9}, {option: Large, stock: 5}]}
  - {name: Trivia Tower, price: 2400, stock: 0, description: "Party quiz game with 900 questions, for 3 to 10 players."}
  - {name: Card Sleeves, price: 500, stock: 180, description: "Pack of 100 clear sleeves for standard cards."}
  - {name: Magnetic Tiles, price: 4800, stock: 26, description: "Translucent magnetic building shapes, 84 in the box. Ages 3 and up."}
  - {name: Rocking Horse, price: 7200, stock: 5, description: "Birch rocking horse that carries up to 65 lb."}
  - {name: Alpine Express, price: 3900, currency: EUR, stock: 18, description: "Railway board game for 2 to 4 players, ages 8 and up. A game takes 45 minutes."}
  - {name: Venice Jigsaw, price: 2000, currency: EUR, description: "Jigsaw puzzle of the Grand Canal in Venice.", variants: [{option: 500 pieces, stock: 14}, {option: 1000 pieces, stock: 17}, {option: 1500 pieces, stock: 0, restock: 2027-12-14}]}
  - {name: Teddy Bear, price: 2400, currency: EUR, description: "Cotton plush bear, 38 cm tall.", variants: [{option: Brown, stock: 15}, {option: White, stock: 10}, {option: Grey, stock: 0, restock: 2028-01-17}]}
  - {name: Wooden Dollhouse, price: 8500, currency: EUR, stock: 6, description: "Three-storey dollhouse, 64 cm high, with 22 pieces of furniture."}
  - {name: Domino Set, price: 1500, currency: EUR, stock: 31, description: "28 dominoes in a tin."}
  - {name: Backgammon Set, price: 4400, currency: EUR, stock: 12, description: "Inlaid wooden backgammon case, 40 cm long."}
  - {name: Spinning Top, price: 800, currency: EUR, stock: 9, tags: [final_sale], description: "Humming tin top from a discontinued range."}
  - {name: Puppet Theatre, price: 3400, currency: EUR, stock: 8, description: "Tabletop theatre with four hand puppets."}
  - {name: Memory Game, price: 1100, currency: EUR, stock: 44, description: "Matching game with 36 pairs of animal cards."}
  - {name: Building Blocks, price: 2800, currency: EUR, stock: 23, description: "Tub of 120 painted beech blocks."}

discounts:
  - {code: PLAY10, percent: 10}
  - {code: GAMENIGHT20, percent: 20, minimum: 10000, ends: 2027-12-31T12:00:00Z}
  - {code: MEEPLE5, amount: 500, ends: 2027-12-20T12:00:00Z}
  - {code: SPOOKY25, percent: 25, ends: 2027-10-31T12:00:00Z}

orders:
  - id: ORD-61901
    customer: cus_1
    placed: 2027-11-18T14:00:00Z
    status: processing
    total: 6400
    shipping: 600
    address: "62 Larkspur Bend, Eugene, OR 97405"
    country: US
    items: [{name: "Plush Axolotl", price: 1800, quantity: 2, option: Pink}, {name: "Lighthouse Jigsaw", price: 2200, quantity: 1, option: 500 pieces}]
  - id: ORD-61720
    customer: cus_1
    placed: 2027-11-14T10:00:00Z
    status: shipped
    total: 4800
    shipping: 600
    address: "62 Larkspur Bend, Eugene, OR 97405"
    country: US
    items: [{name: "Marble Run", price: 4200, quantity: 1}]
    shipments: [{status: in_transit, tracking: {carrier: UPS, number: "1Z73G5T20418826301"}, shipped: 2027-11-16T16:00:00Z, last_scan: 2027-11-17T08:00:00Z, expected: 2027-11-22T18:00:00Z}]
  - id: ORD-61433
    customer: cus_1
    placed: 2027-11-08T10:00:00Z
    status: delivered
    total: 7900
    shipping: 0
    address: "62 Larkspur Bend, Eugene, OR 97405"
    country: US
    items: [{name: "Dragon's Pantry", price: 3800, quantity: 1}, {name: "Knight Costume", price: 2900, quantity: 1, option: Small}, {name: "Speed Cube", price: 1200, quantity: 1}]
    shipments: [{status: delivered, tracking: {carrier: UPS, number: "1Z73G5T20411904472"}, shipped: 2027-11-09T16:00:00Z, expected: 2027-11-12T18:00:00Z, delivered: 2027-11-12T14:00:00Z}]
  - id: ORD-59810
    customer: cus_1
    placed: 2027-09-20T10:00:00Z
    status: delivered
    total: 3300
    shipping: 600
    address: "62 Larkspur Bend, Eugene, OR 97405"
    country: US
    items: [{name: "Stunt Kite", price: 2700, quantity: 1, option: Rainbow}]
    shipments: [{status: delivered, tracking: {carrier: USPS, number: "9400122306118840027715"}, shipped: 2027-09-21T16:00:00Z, expected: 2027-09-25T18:00:00Z, delivered: 2027-09-25T14:00:00Z}]
  - id: ORD-61905
    customer: cus_2
    placed: 2027-11-18T13:00:00Z
    status: processing
    total: 13400
    shipping: 0
    address: "1408 Cobalt Avenue, Dayton, OH 45410"
    country: US
    items: [{name: "Starfall Empires", price: 11900, quantity: 1}, {name: "Card Sleeves", price: 500, quantity: 3}]
  - id: ORD-61510
    customer: cus_2
    placed: 2027-11-09T10:00:00Z
    status: delivered
    total: 6900
    shipping: 600
    address: "1408 Cobalt Avenue, Dayton, OH 45410"
    country: US
    items: [{name: "Harbor Traders", price: 4500, quantity: 1}, {name: "Dice Set", price: 900, quantity: 2, option: Purple}]
    shipments: [{status: delivered, tracking: {carrier: FedEx, number: "782044613907"}, shipped: 2027-11-10T16:00:00Z, expected: 2027-11-13T18:00:00Z, delivered: 2027-11-13T14:00:00Z}]
  - id: ORD-60702
    customer: cus_2
    placed: 2027-10-20T10:00:00Z
    status: delivered
    total: 3300
    shipping: 600
    address: "1408 Cobalt Avenue, Dayton, OH 45410"
    country: US
    items: [{name: "Stunt Kite", price: 2700, quantity: 1, option: Black}]
    shipments: [{status: delivered, tracking: {carrier: FedEx, number: "782011538264"}, shipped: 2027-10-21T16:00:00Z, expected: 2027-10-25T18:00:00Z, delivered: 2027-10-25T14:00:00Z}]
    returns: [{id: RMA-3102, items: [Stunt Kite], status: open, at: 2027-11-15T10:00:00Z}]
  - id: ORD-61208
    customer: cus_3
    placed: 2027-11-02T10:00:00Z
    status: shipped
    total: 4700
    shipping: 600
    address: "9 Millrace Lane, Keene, NH 03431"
    country: US
    items: [{name: "Lighthouse Jigsaw", price: 2200, quantity: 1, option: 1000 pieces}, {name: "Puzzle Roll Mat", price: 1900, quantity: 1}]
    shipments: [{status: in_transit, tracking: {carrier: USPS, number: "9400122306118871150934"}, shipped: 2027-11-03T16:00:00Z, last_scan: 2027-11-06T08:00:00Z, expected: 2027-11-09T18:00:00Z}]
  - id: ORD-61470
    customer: cus_3
    placed: 2027-11-08T11:00:00Z
    status: delivered
    total: 5700
    shipping: 0
    address: "9 Millrace Lane, Keene, NH 03431"
    country: US
    items: [{name: "Trivia Tower", price: 2400, quantity: 1}, {name: "Halloween Mystery Box", price: 1500, quantity: 1}, {name: "Plush Axolotl", price: 1800, quantity: 1, option: Blue}]
    shipments: [{status: delivered, tracking: {carrier: UPS, number: "1Z73G5T20413377158"}, shipped: 2027-11-09T16:00:00Z, expected: 2027-11-12T18:00:00Z, delivered: 2027-11-11T14:00:00Z}]
  - id: ORD-61555
    customer: cus_4
    placed: 2027-11-10T10:00:00Z
    status: delivered
    total: 9900
    shipping: 0
    address: "330 Osprey Point, Mobile, AL 36608"
    country: US
    items: [{name: "Walnut Chess Set", price: 9900, quantity: 1}]
    shipments: [{status: delivered, tracking: {carrier: UPS, number: "1Z73G5T20415092266"}, shipped: 2027-11-11T16:00:00Z, expected: 2027-11-15T18:00:00Z, delivered: 2027-11-15T14:00:00Z}]
  - id: ORD-60140
    customer: cus_4
    placed: 2027-09-30T10:00:00Z
    status: delivered
    total: 8300
    shipping: 0
    address: "330 Osprey Point, Mobile, AL 36608"
    country: US
    items: [{name: "Wooden Train Set", price: 5400, quantity: 1}, {name: "Knight Costume", price: 2900, quantity: 1, option: Medium}]
    shipments: [{status: delivered, tracking: {carrier: FedEx, number: "781987720415"}, shipped: 2027-10-01T16:00:00Z, expected: 2027-10-05T18:00:00Z, delivered: 2027-10-05T14:00:00Z}]
  - id: ORD-61766
    customer: cus_4
    placed: 2027-11-15T10:00:00Z
    status: shipped
    total: 11300
    shipping: 0
    address: "330 Osprey Point, Mobile, AL 36608"
    country: US
    items: [{name: "Robot Kit", price: 6500, quantity: 1}, {name: "Magnetic Tiles", price: 4800, quantity: 1}]
    shipments: [{items: [Robot Kit], status: in_transit, tracking: {carrier: UPS, number: "1Z73G5T20419648810"}, shipped: 2027-11-16T16:00:00Z, last_scan: 2027-11-18T08:00:00Z, expected: 2027-11-19T18:00:00Z}, {items: [Magnetic Tiles], status: in_transit, tracking: {carrier: FedEx, number: "782069905531"}, shipped: 2027-11-17T16:00:00Z, last_scan: 2027-11-18T08:00:00Z, expected: 2027-11-23T18:00:00Z}]
  - id: ORD-60815
    customer: cus_5
    placed: 2027-10-23T10:00:00Z
    status: delivered
    total: 6800
    shipping: 600
    address: "75 Tinsmith Street, Apt 2, Troy, NY 12180"
    country: US
    items: [{name: "Magnetic Tiles", price: 4800, quantity: 1}, {name: "Stacking Rings", price: 1400, quantity: 1}]
    shipments: [{status: delivered, tracking: {carrier: UPS, number: "1Z73G5T20402281947"}, shipped: 2027-10-25T16:00:00Z, expected: 2027-10-28T18:00:00Z, delivered: 2027-10-28T14:00:00Z}]
    returns: [{id: RMA-3077, items: [Magnetic Tiles], status: received, at: 2027-11-16T10:00:00Z}]
  - id: ORD-61390
    customer: cus_5
    placed: 2027-11-06T10:00:00Z
    status: shipped
    total: 6000
    shipping: 600
    address: "75 Tinsmith Street, Apt 2, Troy, NY 12180"
    country: US
    items: [{name: "Wooden Train Set", price: 5400, quantity: 1}]
    shipments: [{status: in_transit, tracking: {carrier: FedEx, number: "782038174420"}, shipped: 2027-11-08T16:00:00Z, last_scan: 2027-11-17T08:00:00Z, expected: 2027-11-11T18:00:00Z}]
  - id: ORD-61910
    customer: cus_5
    placed: 2027-11-18T14:00:00Z
    status: processing
    total: 3300
    shipping: 600
    address: "75 Tinsmith Street, Apt 2, Troy, NY 12180"
    country: US
    items: [{name: "Stunt Kite", price: 2700, quantity: 1, option: Rainbow}]
  - id: ORD-61688
    customer: cus_6
    placed: 2027-11-13T10:00:00Z
    status: shipped
    total: 5100
    shipping: 600
    address: "2817 Sumac Drive, Plano, TX 75074"
    country: US
    items: [{name: "Harbor Traders", price: 4500, quantity: 1}]
    shipments: [{status: in_transit, tracking: {carrier: USPS, number: "9400122306118893364208"}, shipped: 2027-11-15T16:00:00Z, last_scan: 2027-11-17T08:00:00Z, expected: 2027-11-20T18:00:00Z}]
  - id: ORD-61015
    customer: cus_6
    placed: 2027-10-28T10:00:00Z
    status: delivered
    total: 5400
    shipping: 600
    address: "2817 Sumac Drive, Plano, TX 75074"
    country: US
    items: [{name: "Marble Run", price: 4800, quantity: 1}]
    shipments: [{status: delivered, tracking: {carrier: UPS, number: "1Z73G5T20406653029"}, shipped: 2027-10-29T16:00:00Z, expected: 2027-11-01T18:00:00Z, delivered: 2027-11-08T14:00:00Z}]
  - id: ORD-61460
    customer: cus_6
    placed: 2027-11-08T10:00:00Z
    status: processing
    total: 7200
    shipping: 0
    address: "2817 Sumac Drive, Plano, TX 75074"
    country: US
    items: [{name: "Rocking Horse", price: 7200, quantity: 1}]
  - id: ORD-61580
    customer: cus_7
    placed: 2027-11-10T10:00:00Z
    status: delivered
    total: 11900
    shipping: 0
    address: "541 Bellwether Road, Ames, IA 50010"
    country: US
    items: [{name: "Starfall Empires", price: 11900, quantity: 1}]
    shipments: [{status: delivered, tracking: {carrier: FedEx, number: "782051290673"}, shipped: 2027-11-11T16:00:00Z, expected: 2027-11-16T18:00:00Z, delivered: 2027-11-16T14:00:00Z}]
  - id: ORD-61301
    customer: cus_7
    placed: 2027-11-05T10:00:00Z
    status: delivered
    total: 3200
    shipping: 600
    address: "541 Bellwether Road, Ames, IA 50010"
    country: US
    items: [{name: "Stacking Rings", price: 1400, quantity: 1}, {name: "Speed Cube", price: 1200, quantity: 1}]
    shipments: [{status: delivered, tracking: {carrier: USPS, number: "9400122306118878841562"}, shipped: 2027-11-06T16:00:00Z, expected: 2027-11-10T18:00:00Z, delivered: 2027-11-10T14:00:00Z}]
  - id: ORD-60420
    customer: cus_7
    placed: 2027-10-08T10:00:00Z
    status: delivered
    total: 2800
    shipping: 600
    address: "541 Bellwether Road, Ames, IA 50010"
    country: US
    items: [{name: "Lighthouse Jigsaw", price: 2200, quantity: 1, option: 500 pieces}]
    shipments: [{status: delivered, tracking: {carrier: USPS, number: "9400122306118855507391"}, shipped: 2027-10-09T16:00:00Z, expected: 2027-10-12T18:00:00Z, delivered: 2027-10-12T14:00:00Z}]
    claims: [{items: [Lighthouse Jigsaw], at: 2027-10-14T10:00:00Z}]
  - id: ORD-57205
    customer: cus_7
    placed: 2027-07-06T10:00:00Z
    status: delivered
    total: 7200
    shipping: 0
    address: "541 Bellwether Road, Ames, IA 50010"
    country: US
    items: [{name: "Rocking Horse", price: 7200, quantity: 1}]
    shipments: [{status: delivered, tracking: {carrier: UPS, number: "1Z73G5T20371140588"}, shipped: 2027-07-07T16:00:00Z, expected: 2027-07-12T18:00:00Z, delivered: 2027-07-12T14:00:00Z}]
  - id: ORD-61914
    customer: cus_8
    placed: 2027-11-18T14:00:00Z
    status: processing
    total: 4400
    shipping: 600
    address: "1190 Ocotillo Way, Tucson, AZ 85719"
    country: US
    items: [{name: "Knight Costume", price: 2900, quantity: 1, option: Medium}, {name: "Dice Set", price: 900, quantity: 1, option: Green}]
  - id: ORD-61602
    customer: cus_8
    placed: 2027-11-11T10:00:00Z
    status: delivered
    total: 8700
    shipping: 0
    address: "1190 Ocotillo Way, Tucson, AZ 85719"
    country: US
    items: [{name: "Robot Kit", price: 6500, quantity: 1}, {name: "Lighthouse Jigsaw", price: 2200, quantity: 1, option: 1000 pieces}]
    shipments: [{status: delivered, tracking: {carrier: UPS, number: "1Z73G5T20416730094"}, shipped: 2027-11-12T16:00:00Z, expected: 2027-11-15T18:00:00Z, delivered: 2027-11-15T14:00:00Z}]
  - id: ORD-60660
    customer: cus_8
    placed: 2027-10-19T10:00:00Z
    status: delivered
    total: 3800
    shipping: 600
    address: "1190 Ocotillo Way, Tucson, AZ 85719"
    country: US
    items: [{name: "Dragon's Pantry", price: 3200, quantity: 1}]
    shipments: [{status: delivered, tracking: {carrier: FedEx, number: "782008846139"}, shipped: 2027-10-20T16:00:00Z, expected: 2027-10-23T18:00:00Z, delivered: 2027-10-23T14:00:00Z}]
    returns: [{id: RMA-3051, items: ["Dragon's Pantry"], status: received, at: 2027-11-12T10:00:00Z}]
  - id: ORD-61917
    customer: cus_9
    placed: 2027-11-18T14:00:00Z
    status: processing
    total: 5500
    shipping: 500
    address: "Kranichstieg 14, 34119 Kassel"
    country: DE
    items: [{name: "Alpine Express", price: 3900, quantity: 1}, {name: "Memory Game", price: 1100, quantity: 1}]
    currency: EUR
  - id: ORD-61488
    customer: cus_9
    placed: 2027-11-08T10:00:00Z
    status: delivered
    total: 4900
    shipping: 500
    address: "Kranichstieg 14, 34119 Kassel"
    country: DE
    items: [{name: "Teddy Bear", price: 2400, quantity: 1, option: Brown}, {name: "Venice Jigsaw", price: 2000, quantity: 1, option: 1000 pieces}]
    currency: EUR
    shipments: [{status: delivered, tracking: {carrier: DHL, number: "00340434771209385521"}, shipped: 2027-11-09T16:00:00Z, expected: 2027-11-12T18:00:00Z, delivered: 2027-11-12T14:00:00Z}]
  - id: ORD-61540
    customer: cus_10
    placed: 2027-11-09T10:00:00Z
    status: delivered
    total: 5400
    shipping: 500
    address: "27 rue des Vanniers, 21000 Dijon"
    country: FR
    items: [{name: "Backgammon Set", price: 4900, quantity: 1}]
    currency: EUR
    shipments: [{status: delivered, tracking: {carrier: Colissimo, number: "6A40872215936"}, shipped: 2027-11-10T16:00:00Z, expected: 2027-11-13T18:00:00Z, delivered: 2027-11-13T14:00:00Z}]
  - id: ORD-60122
    customer: cus_10
    placed: 2027-09-29T10:00:00Z
    status: delivered
    total: 8500
    shipping: 0
    address: "27 rue des Vanniers, 21000 Dijon"
    country: FR
    items: [{name: "Wooden Dollhouse", price: 8500, quantity: 1}]
    currency: EUR
    shipments: [{status: delivered, tracking: {carrier: Colissimo, number: "6A40791308452"}, shipped: 2027-09-30T16:00:00Z, expected: 2027-10-04T18:00:00Z, delivered: 2027-10-04T14:00:00Z}]
  - id: ORD-61222
    customer: cus_11
    placed: 2027-11-02T10:00:00Z
    status: shipped
    total: 3900
    shipping: 500
    address: "Rua dos Oleiros Novos 18, 4700-210 Braga"
    country: PT
    items: [{name: "Puppet Theatre", price: 3400, quantity: 1}]
    currency: EUR
    shipments: [{status: in_transit, tracking: {carrier: CTT, number: "DW551830274PT"}, shipped: 2027-11-03T16:00:00Z, last_scan: 2027-11-05T08:00:00Z, expected: 2027-11-09T18:00:00Z}]
  - id: ORD-61920
    customer: cus_11
    placed: 2027-11-18T14:00:00Z
    status: processing
    total: 2900
    shipping: 500
    address: "Rua dos Oleiros Novos 18, 4700-210 Braga"
    country: PT
    items: [{name: "Teddy Bear", price: 2400, quantity: 1, option: White}]
    currency: EUR
  - id: ORD-61735
    customer: cus_12
    placed: 2027-11-14T10:00:00Z
    status: shipped
    total: 3300
    shipping: 500
    address: "Via delle Rondini 7, 41121 Modena"
    country: IT
    items: [{name: "Building Blocks", price: 2800, quantity: 1}]
    currency: EUR
    shipments: [{status: in_transit, tracking: {carrier: BRT, number: "BRT0935517208"}, shipped: 2027-11-16T16:00:00Z, last_scan: 2027-11-17T08:00:00Z, expected: 2027-11-22T18:00:00Z}]
  - id: ORD-61410
    customer: cus_12
    placed: 2027-11-07T10:00:00Z
    status: delivered
    total: 3300
    shipping: 500
    address: "Via delle Rondini 7, 41121 Modena"
    country: IT
    items: [{name: "Venice Jigsaw", price: 2000, quantity: 1, option: 500 pieces}, {name: "Spinning Top", price: 800, quantity: 1}]
    currency: EUR
    shipments: [{status: delivered, tracking: {carrier: BRT, number: "BRT0934406611"}, shipped: 2027-11-08T16:00:00Z, expected: 2027-11-11T18:00:00Z, delivered: 2027-11-11T14:00:00Z}]
  - id: ORD-61750
    customer: cus_13
    placed: 2027-11-15T10:00:00Z
    status: shipped
    total: 2000
    shipping: 500
    address: "Zilverschoonlaan 53, 7412 CD Deventer"
    country: NL
    items: [{name: "Domino Set", price: 1500, quantity: 1}]
    currency: EUR
    shipments: [{status: in_transit, tracking: {carrier: PostNL, number: "3SGAME771204583"}, shipped: 2027-11-16T16:00:00Z, last_scan: 2027-11-18T08:00:00Z, expected: 2027-11-19T18:00:00Z}]
  - id: ORD-60850
    customer: cus_13
    placed: 2027-10-24T10:00:00Z
    status: delivered
    total: 4400
    shipping: 500
    address: "Zilverschoonlaan 53, 7412 CD Deventer"
    country: NL
    items: [{name: "Alpine Express", price: 3900, quantity: 1}]
    currency: EUR
    shipments: [{status: delivered, tracking: {carrier: PostNL, number: "3SGAME770118946"}, shipped: 2027-10-25T16:00:00Z, expected: 2027-10-28T18:00:00Z, delivered: 2027-10-28T14:00:00Z}]
    returns: [{id: RMA-3085, items: [Alpine Express], status: received, at: 2027-11-16T10:00:00Z}]

payments:
  - {id: pay_61901, customer: cus_1, order: ORD-61901, amount: 6400, at: 2027-11-18T14:00:05Z, card: "3137"}
  - {id: pay_61720, customer: cus_1, order: ORD-61720, amount: 4800, at: 2027-11-14T10:00:05Z, card: "3137"}
  - {id: pay_61433, customer: cus_1, order: ORD-61433, amount: 7900, at: 2027-11-08T10:00:05Z, card: "3137"}
  - {id: pay_59810, customer: cus_1, order: ORD-59810, amount: 3300, at: 2027-09-20T10:00:05Z, card: "3137"}
  - {id: pay_61905, customer: cus_2, order: ORD-61905, amount: 13400, at: 2027-11-18T13:00:05Z, card: "3174"}
  - {id: pay_61510, customer: cus_2, order: ORD-61510, amount: 6900, at: 2027-11-09T10:00:05Z, card: "3174"}
  - {id: pay_60702, customer: cus_2, order: ORD-60702, amount: 3300, at: 2027-10-20T10:00:05Z, card: "3174"}
  - {id: pay_61208, customer: cus_3, order: ORD-61208, amount: 4700, at: 2027-11-02T10:00:05Z, card: "3211"}
  - {id: pay_61470, customer: cus_3, order: ORD-61470, amount: 5700, at: 2027-11-08T11:00:05Z, card: "3211"}
  - {id: pay_61555, customer: cus_4, order: ORD-61555, amount: 9900, at: 2027-11-10T10:00:05Z, card: "3248"}
  - {id: pay_60140, customer: cus_4, order: ORD-60140, amount: 8300, at: 2027-09-30T10:00:05Z, card: "3248"}
  - {id: pay_61766, customer: cus_4, order: ORD-61766, amount: 11300, at: 2027-11-15T10:00:05Z, card: "3248"}
  - {id: pay_60815, customer: cus_5, order: ORD-60815, amount: 6800, at: 2027-10-23T10:00:05Z, card: "3285"}
  - {id: pay_61390, customer: cus_5, order: ORD-61390, amount: 6000, at: 2027-11-06T10:00:05Z, card: "3285"}
  - {id: pay_61910, customer: cus_5, order: ORD-61910, amount: 3300, at: 2027-11-18T14:00:05Z, card: "3285"}
  - {id: pay_61688, customer: cus_6, order: ORD-61688, amount: 5100, at: 2027-11-13T10:00:05Z, card: "3322"}
  - {id: pay_61015, customer: cus_6, order: ORD-61015, amount: 5400, at: 2027-10-28T10:00:05Z, card: "3322"}
  - {id: pay_61460, customer: cus_6, order: ORD-61460, amount: 7200, at: 2027-11-08T10:00:05Z, card: "3322"}
  - {id: pay_61580, customer: cus_7, order: ORD-61580, amount: 11900, at: 2027-11-10T10:00:05Z, card: "3359"}
  - {id: pay_61301, customer: cus_7, order: ORD-61301, amount: 3200, at: 2027-11-05T10:00:05Z, card: "3359"}
  - {id: pay_60420, customer: cus_7, order: ORD-60420, amount: 2800, at: 2027-10-08T10:00:05Z, card: "3359"}
  - {id: pay_57205, customer: cus_7, order: ORD-57205, amount: 7200, at: 2027-07-06T10:00:05Z, card: "3359"}
  - {id: pay_61914, customer: cus_8, order: ORD-61914, amount: 4400, at: 2027-11-18T14:00:05Z, card: "3396"}
  - {id: pay_61602, customer: cus_8, order: ORD-61602, amount: 8700, at: 2027-11-11T10:00:05Z, card: "3396"}
  - {id: pay_60660, customer: cus_8, order: ORD-60660, amount: 3800, at: 2027-10-19T10:00:05Z, card: "3396"}
  - {id: pay_61917, customer: cus_9, order: ORD-61917, amount: 5500, currency: EUR, at: 2027-11-18T14:00:05Z, card: "3433"}
  - {id: pay_61488, customer: cus_9, order: ORD-61488, amount: 4900, currency: EUR, at: 2027-11-08T10:00:05Z, card: "3433"}
  - {id: pay_61540, customer: cus_10, order: ORD-61540, amount: 5400, currency: EUR, at: 2027-11-09T10:00:05Z, card: "3470"}
  - {id: pay_60122, customer: cus_10, order: ORD-60122, amount: 8500, currency: EUR, at: 2027-09-29T10:00:05Z, card: "3470"}
  - {id: pay_61222, customer: cus_11, order: ORD-61222, amount: 3900, currency: EUR, at: 2027-11-02T10:00:05Z, card: "3507"}
  - {id: pay_61920, customer: cus_11, order: ORD-61920, amount: 2900, currency: EUR, at: 2027-11-18T14:00:05Z, card: "3507"}
  - {id: pay_61735, customer: cus_12, order: ORD-61735, amount: 3300, currency: EUR, at: 2027-11-14T10:00:05Z, card: "3544"}
  - {id: pay_61410, customer: cus_12, order: ORD-61410, amount: 3300, currency: EUR, at: 2027-11-07T10:00:05Z, card: "3544"}
  - {id: pay_61750, customer: cus_13, order: ORD-61750, amount: 2000, currency: EUR, at: 2027-11-15T10:00:05Z, card: "3581"}
  - {id: pay_60850, customer: cus_13, order: ORD-60850, amount: 4400, currency: EUR, at: 2027-10-24T10:00:05Z, card: "3581"}
  - {id: pay_inv1, customer: cus_1, invoice: inv_1, amount: 1600, at: 2027-11-05T12:00:04Z, card: "3137"}
  - {id: pay_inv2, customer: cus_2, invoice: inv_2, amount: 2500, at: 2027-11-12T12:00:04Z, card: "3174"}
  - {id: pay_inv3, customer: cus_3, invoice: inv_3, amount: 2500, at: 2027-10-03T12:00:04Z, card: "3211"}
  - {id: pay_inv4, customer: cus_4, invoice: inv_4, amount: 4100, at: 2027-11-09T12:00:04Z, card: "3248"}
  - {id: pay_inv5, customer: cus_5, invoice: inv_5, amount: 1600, at: 2027-11-15T12:00:04Z, card: "3285", status: failed}
  - {id: pay_inv6, customer: cus_6, invoice: inv_6, amount: 2500, at: 2027-11-02T12:00:04Z, card: "3322"}
  - {id: pay_inv7, customer: cus_7, invoice: inv_7, amount: 4100, at: 2027-11-16T12:00:04Z, card: "3359"}
  - {id: pay_inv8, customer: cus_8, invoice: inv_8, amount: 1600, at: 2027-11-07T12:00:04Z, card: "3396"}
  - {id: pay_inv9, customer: cus_9, invoice: inv_9, amount: 2100, currency: EUR, at: 2027-11-06T12:00:04Z, card: "3433"}
  - {id: pay_inv10, customer: cus_10, invoice: inv_10, amount: 3300, currency: EUR, at: 2027-11-11T12:00:04Z, card: "3470"}
  - {id: pay_inv11, customer: cus_11, invoice: inv_11, amount: 2100, currency: EUR, at: 2027-11-04T12:00:04Z, card: "3507"}
  - {id: pay_inv12, customer: cus_12, invoice: inv_12, amount: 2100, currency: EUR, at: 2027-10-08T12:00:04Z, card: "3544"}
  - {id: pay_inv13, customer: cus_13, invoice: inv_13, amount: 3300, currency: EUR, at: 2027-11-13T12:00:04Z, card: "3581"}
  - {id: pay_61688b, customer: cus_6, order: ORD-61688, amount: 5100, at: 2027-11-13T10:00:14Z, card: "3322"}
  - {id: pay_61602b, customer: cus_8, order: ORD-61602, amount: 8700, at: 2027-11-11T10:00:16Z, card: "3396"}
  - {id: pay_61750b, customer: cus_13, order: ORD-61750, amount: 2000, currency: EUR, at: 2027-11-15T10:00:11Z, card: "3581"}

refunds:
  - {id: re_60660, payment: pay_60660, amount: 3200, status: pending, at: 2027-11-16T10:00:00Z}

plans:
  - {name: Junior, price: 1600, interval: month}
  - {name: Classic, price: 2500, interval: month}
  - {name: Mastermind, price: 4100, interval: month}
  - {name: Mosaic, price: 2100, currency: EUR, interval: month}
  - {name: Panorama, price: 3300, currency: EUR, interval: month}

subscriptions:
  - {id: sub_1, customer: cus_1, plan: Junior, renews: 2027-12-05T12:00:00Z, status: active}
  - {id: sub_2, customer: cus_2, plan: Classic, renews: 2027-12-12T12:00:00Z, status: active}
  - {id: sub_3, customer: cus_3, plan: Classic, renews: 2028-01-03T12:00:00Z, status: paused}
  - {id: sub_4, customer: cus_4, plan: Mastermind, renews: 2027-12-09T12:00:00Z, status: active}
  - {id: sub_5, customer: cus_5, plan: Junior, renews: 2027-12-15T12:00:00Z, status: past_due}
  - {id: sub_6, customer: cus_6, plan: Classic, renews: 2027-12-02T12:00:00Z, status: active, cancels: 2027-12-02T12:00:00Z}
  - {id: sub_7, customer: cus_7, plan: Mastermind, renews: 2027-12-16T12:00:00Z, status: active}
  - {id: sub_8, customer: cus_8, plan: Junior, renews: 2027-12-07T12:00:00Z, status: active}
  - {id: sub_9, customer: cus_9, plan: Mosaic, renews: 2027-12-06T12:00:00Z, status: active}
  - {id: sub_10, customer: cus_10, plan: Panorama, renews: 2027-12-11T12:00:00Z, status: active}
  - {id: sub_11, customer: cus_11, plan: Mosaic, renews: 2027-12-04T12:00:00Z, status: active}
  - {id: sub_12, customer: cus_12, plan: Mosaic, renews: 2028-01-08T12:00:00Z, status: paused}
  - {id: sub_13, customer: cus_13, plan: Panorama, renews: 2027-12-13T12:00:00Z, status: active}

invoices:
  - {id: inv_1, customer: cus_1, subscription: sub_1, at: 2027-11-05T12:00:00Z, status: paid, lines: [{id: line_1, description: Junior puzzle club plan, amount: 1600}]}
  - {id: inv_2, customer: cus_2, subscription: sub_2, at: 2027-11-12T12:00:00Z, status: paid, lines: [{id: line_2, description: Classic puzzle club plan, amount: 2500}]}
  - {id: inv_3, customer: cus_3, subscription: sub_3, at: 2027-10-03T12:00:00Z, status: paid, lines: [{id: line_3, description: Classic puzzle club plan, amount: 2500}]}
  - {id: inv_4, customer: cus_4, subscription: sub_4, at: 2027-11-09T12:00:00Z, status: paid, lines: [{id: line_4, description: Mastermind puzzle club plan, amount: 4100}]}
  - {id: inv_5, customer: cus_5, subscription: sub_5, at: 2027-11-15T12:00:00Z, status: open, lines: [{id: line_5, description: Junior puzzle club plan, amount: 1600}]}
  - {id: inv_6, customer: cus_6, subscription: sub_6, at: 2027-11-02T12:00:00Z, status: paid, lines: [{id: line_6, description: Classic puzzle club plan, amount: 2500}]}
  - {id: inv_7, customer: cus_7, subscription: sub_7, at: 2027-11-16T12:00:00Z, status: paid, lines: [{id: line_7, description: Mastermind puzzle club plan, amount: 4100}]}
  - {id: inv_8, customer: cus_8, subscription: sub_8, at: 2027-11-07T12:00:00Z, status: paid, lines: [{id: line_8, description: Junior puzzle club plan, amount: 1600}]}
  - {id: inv_9, customer: cus_9, subscription: sub_9, at: 2027-11-06T12:00:00Z, status: paid, currency: EUR, lines: [{id: line_9, description: Mosaic puzzle club plan, amount: 2100}]}
  - {id: inv_10, customer: cus_10, subscription: sub_10, at: 2027-11-11T12:00:00Z, status: paid, currency: EUR, lines: [{id: line_10, description: Panorama puzzle club plan, amount: 3300}]}
  - {id: inv_11, customer: cus_11, subscription: sub_11, at: 2027-11-04T12:00:00Z, status: paid, currency: EUR, lines: [{id: line_11, description: Mosaic puzzle club plan, amount: 2100}]}
  - {id: inv_12, customer: cus_12, subscription: sub_12, at: 2027-10-08T12:00:00Z, status: paid, currency: EUR, lines: [{id: line_12, description: Mosaic puzzle club plan, amount: 2100}]}
  - {id: inv_13, customer: cus_13, subscription: sub_13, at: 2027-11-13T12:00:00Z, status: paid, currency: EUR, lines: [{id: line_13, description: Panorama puzzle club plan, amount: 3300}]}
