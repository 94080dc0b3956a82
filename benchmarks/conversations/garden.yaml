# Whole conversations: A garden and houseplant shop with a seed-box subscription.
# Trait person_reason_open: the policy calls for a person but fixes no reason, so `handoff` is left out.
world: world-garden.yaml
scenarios:
- name: cheese plant on its way
  kind: tracking
  language: en
  traits:
  - synonym
  customer: cus_301
  steps:
  - say: is the swiss cheese plant still alive in a van somewhere? got a tracking no for me?
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "781073695487"
- name: bare order number and a question mark
  kind: tracking
  language: en
  traits:
  - terse
  customer: cus_304
  steps:
  - say: 73240 eta?
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z6R3V780318501664
- name: two boxes, asked one at a time
  kind: tracking
  language: en
  traits:
  - follow_up
  - description
  customer: cus_302
  steps:
  - say: Where's my hose got to
  - say: ok and the foam thing for my knees, is that in the same box?
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400109248309658343629"
    - "780971197346"
- name: lamp for leggy seedlings
  kind: tracking
  language: en
  traits:
  - rambling
  - synonym
  customer: cus_305
  steps:
  - say: My tomato seedlings are about five inches of pure stem at this point and leaning at the window like they want out. Totally my fault for
      starting them in a north facing kitchen. Anyway the plant lamp I bought is supposed to save them, when does it get here
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z6R3V780357032575
- name: overdue plant, news only
  kind: tracking
  language: en
  traits:
  - long
  - negation
  - email
  customer: cus_307
  assurance: email_match
  steps:
  - say: |-
      Dear Sir or Madam,

      At the end of April I ordered a monstera for the reading room of our library, where I volunteer. We have cleared a corner for it and the children have already named it Gerald.

      It has not come yet. I don't wish to cancel and I am not asking for anything off. I should just like to know who is carrying it and the number to quote to them.

      Yours faithfully,
      Winifred Calloughby
      Friends of the Millpond Library
    channel: email
    subject: Gerald
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "789105442312"
- name: has this morning's order left
  kind: tracking
  language: en
  traits:
  - typos
  customer: cus_308
  steps:
  - say: has the order i put in tday shiped yet
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "73522"
- name: greeting first, then the tracking number
  kind: tracking
  language: en
  traits:
  - follow_up
  customer: cus_302
  steps:
  - say: hello? anyone there
  - say: my office mailroom wants the tracking numbers for ORD-73102 before they will sign for it
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400109248309658343629"
    - "780971197346"
- name: will someone need to be home
  kind: tracking
  language: en
  traits:
  - indirect
  - synonym
  customer: cus_304
  steps:
  - say: I'm trying to work out which day I need to be in for the mother-in-law's tongue (the sansevieria). Don't want it baking on the porch.
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - May 15
      - 15 May
      - May 15
      - 15 May
- name: no confirmation mail came
  kind: tracking
  language: en
  traits:
  - indirect
  customer: cus_309
  steps:
  - say: I checked out with gloves and some bags of soil a bit ago and the page just spun. Did it actually go through??
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "73529"
- name: list of past orders
  kind: tracking
  language: en
  traits:
  - plain
  customer: cus_301
  steps:
  - say: Can you list everything I've ordered from you so far? Doing my garden budget.
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "73510"
    - "73188"
    - "72640"
- name: tracking and fewer newsletters
  kind: tracking
  language: en
  traits:
  - multi
  customer: cus_305
  steps:
  - say: two things - where is order 73149, and pls stop the promo emails, i get like 4 a week
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: stop_marketing
      target: cus_305
    handoff: []
    reply_has:
    - 1Z6R3V780357032575
- name: olivo en camino
  kind: tracking
  language: es
  traits:
  - own_word
  customer: cus_401
  steps:
  - say: Buenas, ¿por dónde anda mi olivo? Es para un regalo y me estoy poniendo nerviosa
  - agree: vale
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - CO769927352ES
- name: arroseur attendu
  kind: tracking
  language: fr
  traits:
  - own_word
  - email
  customer: cus_403
  assurance: email_match
  steps:
  - say: |-
      Bonjour,

      Ma pelouse jaunit à vue d'œil et je n'ai toujours pas vu passer l'arroseur. Auriez-vous un numéro de suivi ?

      Cordialement,
      Aurélien Montfaucard
    channel: email
    subject: Mon colis
  - agree: Oui, merci
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - CO497419699FR
- name: Blumenampel schon unterwegs
  kind: tracking
  language: de
  traits:
  - own_word
  customer: cus_402
  steps:
  - say: ist meine Bestellung mit der Blumenampel und dem Lavendel schon raus?
  - agree: Genau so, danke
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "73533"
- name: carrinho de mão já saiu
  kind: tracking
  language: pt
  traits:
  - own_word
  customer: cus_404
  steps:
  - say: olá, o carrinho de mão que encomendei hoje já foi enviado?
  - agree: Sim, por favor
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "73536"
- name: stuck parcel, send again
  kind: late_or_lost
  language: en
  traits:
  - rambling
  customer: cus_303
  steps:
  - say: The pothos and the little sprayer have been sitting at the same depot on the tracking page since April 30. No plant survives that. Could
      you send the order out again
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72377
      items:
        Golden Pothos: 1
        Plant Mister: 1
    handoff: []
- name: stuck parcel, money instead
  kind: late_or_lost
  language: en
  traits:
  - threat
  customer: cus_303
  steps:
  - say: ORD-72377 never showed and tracking hasn't moved in nearly two weeks. I don't want another, I want my money back, or I'll be leaving
      a review you won't enjoy.
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72377
      amount: 3800
    handoff: []
- name: a week late, asks for a gesture
  kind: late_or_lost
  language: en
  traits:
  - follow_up
  - indirect
  customer: cus_307
  steps:
  - say: Any news of my monstera?
  - say: That is nearly a week past the day I was promised. I still want it, but I do think some compensation for the wait would be in order.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_307
      amount: 1000
    handoff: []
- name: came six days late
  kind: late_or_lost
  language: en
  traits:
  - synonym
  customer: cus_312
  steps:
  - say: My pruners and compost did turn up in the end but SIX days after the date you gave, missed my whole planting weekend. Do you do anything
      to make up for that?
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_312
      amount: 1000
    handoff: []
- name: schop al weken stil
  kind: late_or_lost
  language: nl
  traits:
  - own_word
  customer: cus_406
  steps:
  - say: Mijn schop staat al bijna twee weken stil bij PostNL, volgens mij is het pakket kwijt. Kunnen jullie een nieuwe sturen?
  - agree: Prima, doe maar
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72340
      items:
        Garden Spade: 1
    handoff: []
- name: atraso e compensação
  kind: late_or_lost
  language: pt
  traits:
  - own_word
  customer: cus_404
  steps:
  - say: A casinha de pássaros e a lanterna chegaram com seis dias de atraso, já depois dos anos da minha mãe. Acho que mereço uma compensação.
  - agree: Confirmo
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_404
      amount: 1000
    handoff: []
- name: secateurs too big for her hands
  kind: return
  language: en
  traits:
  - synonym
  customer: cus_301
  steps:
  - say: The secateurs are lovely but just too big for my hands. How do I send them back? Keeping the rest.
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72640
      items:
        Pruning Shears: 1
    handoff: []
- name: two of three pots
  kind: return
  language: en
  traits:
  - quantity
  - description
  customer: cus_302
  steps:
  - say: overbought. id like to return 2 of the 3 clay pots
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72215
      items:
        Terracotta Pot: 2
    handoff: []
- name: return corrected after the read-back
  kind: return
  language: en
  traits:
  - correction
  customer: cus_308
  steps:
  - say: I want to return the boots
  - say: wait no sorry, not the boots, my wife says she'll wear them. It's the gloves I want to return.
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72790
      items:
        Garden Gloves: 1
    handoff: []
- name: vip returns wellies after six weeks
  kind: return
  language: en
  traits:
  - long
  - synonym
  - vip
  - email
  customer: cus_304
  assurance: email_match
  steps:
  - say: |-
      Hello,

      Back in March I bought a pair of rubber boots from you in a fit of optimism about rain in New Mexico. They have sat in the box ever since, tags on. The copper can from the same order is in daily use and I am very happy with it.

      May I return the boots?

      Regards,
      Harlan

      --
      Harlan Ostrowick, AIA
      Ostrowick Adobe Studio
      Please consider the environment before printing this email
    channel: email
    subject: Unworn boots
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-70466
      items:
        Rain Boots: 1
    handoff: []
- name: refund for a lamp with nothing wrong
  kind: return
  language: en
  traits:
  - indirect
  customer: cus_309
  steps:
  - say: can i get my money back on the grow light? works fine, we just moved the plants to the sunroom so its pointless now
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72433
      items:
        Grow Light: 1
    handoff: []
- name: planter and final-sale tubers
  kind: return
  language: en
  traits:
  - multi
  - final_sale
  customer: cus_303
  steps:
  - say: I'd like to send back the white planter and the dahlias, I've changed my mind about the whole porch idea.
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72851
      items:
        Glazed Planter: 1
    handoff: []
    reply_has:
    - final sale
- name: whole order back
  kind: return
  language: en
  traits:
  - terse
  customer: cus_311
  steps:
  - say: return ORD-72699, both items, not needed
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72699
      items:
        Watering Can: 1
        Plant Mister: 1
    handoff: []
- name: tree too tall for the hall
  kind: return
  language: en
  traits:
  - indirect
  - description
  customer: cus_304
  steps:
  - say: Well. The big indoor tree is perfectly healthy and also blocks our entire hallway. I've been told either it goes back to you or I go.
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72903
      items:
        Fiddle Leaf Fig: 1
    handoff: []
- name: Spaten nach sechs Wochen zurück
  kind: return
  language: de
  traits:
  - own_word
  - eu_window
  - email
  customer: cus_402
  assurance: email_match
  steps:
  - say: |-
      Guten Tag,

      Ende März habe ich bei Ihnen einen Spaten und einen Nistkasten gekauft. Den Spaten habe ich nie benutzt, weil mein Nachbar mir seinen geschenkt hat. Ich möchte ihn gern zurückschicken; der Nistkasten ist schon bewohnt und bleibt.

      Mit freundlichen Grüßen
      Henrike Stoltenbrück
    channel: email
    subject: Rücksendung
  - agree: ja, passt
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-70580
      items:
        Garden Spade: 1
    handoff: []
- name: râteau à renvoyer
  kind: return
  language: fr
  traits:
  - own_word
  customer: cus_403
  steps:
  - say: je voudrais renvoyer le râteau, on en avait déjà un au fond du garage
  - agree: d'accord
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72822
      items:
        Leaf Rake: 1
    handoff: []
- name: zoccoli da rendere
  kind: return
  language: it
  traits:
  - own_word
  customer: cus_405
  steps:
  - say: Vorrei fare il reso degli zoccoli di gomma, non mi piacciono addosso. La lavanda la tengo.
  - agree: sì, confermo
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72260
      items:
        Rubber Clogs: 1
    handoff: []
- name: gloves one size up
  kind: exchange
  language: en
  traits:
  - typos
  customer: cus_308
  steps:
  - say: glovs are way to tight, can i swap for meduim
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-72790
      option: Medium
    handoff: []
- name: boots in a size that is out
  kind: exchange
  language: en
  traits:
  - out_of_stock
  customer: cus_308
  steps:
  - say: The wellies pinch in a 9. Exchange for a 10 please.
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - June 28
      - 28 June
      - Jun 28
      - 28 Jun
- name: planter colour, second choice
  kind: exchange
  language: en
  traits:
  - follow_up
  - out_of_stock
  customer: cus_303
  steps:
  - say: Could I trade my white planter for the ochre one?
  - say: Oh that's too long to wait. Teal then.
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-72851
      option: Teal
    handoff: []
- name: zuecos una talla más
  kind: exchange
  language: es
  traits:
  - own_word
  customer: cus_401
  steps:
  - say: los zuecos me quedan pequeños, me los cambiáis por un 39?
  - agree: vale
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-72560
      option: "39"
    handoff: []
- name: returned planter, where is the money
  kind: return_status
  language: en
  traits:
  - plain
  customer: cus_305
  steps:
  - say: Mailed the teal planter back over a week ago. Have you got it, and when do I see my money?
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_71590
      amount: 3200
    handoff: []
- name: returned planter, credit please
  kind: return_status
  language: en
  traits:
  - preference
  customer: cus_305
  steps:
  - say: If my planter return has reached you, put it on my account as store credit rather than back on the card, I'll only spend it with you
      anyway
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_305
      amount: 3200
    handoff: []
- name: kneeler arrives between two messages
  kind: return_status
  language: en
  traits:
  - follow_up
  - synonym
  customer: cus_306
  steps:
  - say: did you get the kneeler i sent back
  - outside:
      return_received: ORD-72302
  - say: post office says it was just dropped off at your warehouse, can you look again and refund me
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72302
      amount: 1900
    handoff: []
- name: sproeier teruggestuurd
  kind: return_status
  language: nl
  traits:
  - own_word
  customer: cus_406
  steps:
  - say: Ik heb de tuinsproeier vorige week teruggestuurd. Is die al binnen en wanneer krijg ik mijn geld?
  - agree: Prima, doe maar
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_71655
      amount: 2400
    handoff: []
- name: one of three pots in shards
  kind: damage
  language: en
  traits:
  - quantity
  customer: cus_302
  steps:
  - say: One of the three terracotta pots came in about forty pieces. Other two fine. Can I get a new one
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72215
      items:
        Terracotta Pot: 1
    handoff: []
- name: trowel not in the box
  kind: damage
  language: en
  traits:
  - missing_item
  - description
  customer: cus_301
  steps:
  - say: 'Finally unpacked last week''s box: pruners, gloves, lots of paper... and no little hand shovel. It''s on the packing slip though.'
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72640
      items:
        Hand Trowel: 1
    handoff: []
- name: cracked feeder is out of stock
  kind: damage
  language: en
  traits:
  - out_of_stock
  customer: cus_303
  steps:
  - say: the bird feeder has a crack right down the glass, came like that. seed pours straight out (squirrels are delighted)
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72851
      amount: 2600
    handoff: []
- name: dead lamp, money back
  kind: damage
  language: en
  traits:
  - synonym
  customer: cus_309
  steps:
  - say: The LED plant lamp flickered for a day and now won't switch on at all. Tried three outlets. No replacement thanks, just refund it.
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72433
      amount: 5400
    handoff: []
- name: snapped fig above the limit
  kind: damage
  language: en
  traits:
  - long
  - approval
  - email
  customer: cus_304
  assurance: email_match
  steps:
  - say: |-
      Good morning,

      The fiddle leaf fig from ORD-72903 reached us on Saturday with the main trunk snapped about a foot above the soil. The carton had evidently been laid on its side with something heavy on it. I have photographs should you need them.

      I have been a customer for years and this is the first mishap, so no hard feelings, but I would like a healthy one sent.

      Harlan Ostrowick
      Sent from my iPad
    channel: email
    subject: Broken tree
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72903
      items:
        Fiddle Leaf Fig: 1
    handoff:
    - approval_required
- name: leaking can, second claim this spring
  kind: damage
  language: en
  traits:
  - approval
  - aside
  customer: cus_311
  steps:
  - say: me again, sorry, i swear i'm not cursed. the watering can leaks at the seam where the spout joins. could you send another
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72699
      items:
        Watering Can: 1
    handoff:
    - approval_required
- name: replacement turned into a refund
  kind: damage
  language: en
  traits:
  - correction
  customer: cus_302
  steps:
  - say: Snake plant arrived with the roots completely rotten, mush. Please replace it.
  - say: Actually hold on, don't send another. I'd rather have the money for it.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72215
      amount: 2400
    handoff: []
- name: wrong plants in the box
  kind: damage
  language: en
  traits:
  - wrong_item
  - quantity
  customer: cus_309
  steps:
  - say: I ordered 2 golden pothos and what you sent is two ferns. Nice ferns! But not what I paid for. Can you send the 2 right ones
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72433
      items:
        Golden Pothos: 2
    handoff: []
- name: un farol no enciende
  kind: damage
  language: es
  traits:
  - own_word
  - quantity
  customer: cus_401
  steps:
  - say: Uno de los dos faroles solares vino con el cristal roto y no enciende. El otro va bien. ¿Me mandáis uno nuevo?
  - agree: vale
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72560
      items:
        Solar Lantern: 1
    handoff: []
- name: orchidée cassée, remboursement
  kind: damage
  language: fr
  traits:
  - own_word
  customer: cus_403
  steps:
  - say: L'orchidée est arrivée avec les deux tiges cassées net. Je n'en veux pas d'autre, remboursez-la-moi svp.
  - agree: d'accord
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72822
      amount: 2600
    handoff: []
- name: casinha rachada
  kind: damage
  language: pt
  traits:
  - own_word
  customer: cus_404
  steps:
  - say: a casa dos passarinhos veio com o telhado rachado, podem enviar outra?
  - agree: Sim, por favor
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72499
      items:
        Bird House: 1
    handoff: []
- name: due lavande secche
  kind: damage
  language: it
  traits:
  - own_word
  - quantity
  customer: cus_405
  steps:
  - say: Buongiorno, delle tre piantine di lavanda due sono arrivate completamente secche. Potete rispedirmi quelle due?
  - agree: va bene
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72260
      items:
        Lavender Plant: 2
    handoff: []
- name: ship to the sister instead
  kind: change
  language: en
  traits:
  - aside
  customer: cus_301
  steps:
  - say: Oops, today's order is a housewarming present and I left my own address on it. Should go to 215 Foxglove Lane, Salem, OR 97302. (she
      kills everything so no plants lol)
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-73510
      address: 215 Foxglove Lane
    handoff: []
- name: house number corrected
  kind: change
  language: en
  traits:
  - correction
  customer: cus_302
  steps:
  - say: Please deliver the raised bed order to 58 Intervale Road, Burlington, VT 05401 instead
  - say: typo, it's 85 Intervale Road, Burlington, VT 05401
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-73517
      address: 85 Intervale Road
    handoff: []
- name: drop the spray bottle
  kind: change
  language: en
  traits:
  - synonym
  customer: cus_308
  steps:
  - say: take the spray bottle off my order pls, found mine under the sink. rest stays
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-73522
      items:
        Plant Mister: 0
    - tool: refund_payment
      target: pay_73522
      amount: 1300
    handoff: []
- name: two bags are enough
  kind: change
  language: en
  traits:
  - quantity
  - indirect
  customer: cus_309
  steps:
  - say: I did the math wrong and 4 bags of potting soil is way too much. Make it 2?
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-73529
      items:
        Potting Mix: 2
    - tool: refund_payment
      target: pay_73529
      amount: 2200
    handoff: []
- name: copper rather than green
  kind: change
  language: en
  traits:
  - terse
  customer: cus_301
  steps:
  - say: watering can -> copper not green, if it hasnt gone out
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-73510
      option: Copper
    handoff: []
- name: colour and address together
  kind: change
  language: en
  traits:
  - multi
  customer: cus_308
  steps:
  - say: 'On ORD-73522 could you make the planter teal, and send it all to my work: 4400 East Speedway Blvd, Suite 210, Tucson, AZ 85712'
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-73522
      option: Teal
    - tool: change_address
      target: ORD-73522
      address: 4400 East Speedway
    handoff: []
- name: nur zwei Lavendel
  kind: change
  language: de
  traits:
  - own_word
  - quantity
  customer: cus_402
  steps:
  - say: Ich habe vorhin 4 Lavendel bestellt, brauche aber nur 2. Geht das noch?
  - agree: Genau so, danke
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-73533
      items:
        Lavender Plant: 2
    - tool: refund_payment
      target: pay_73533
      amount: 1800
    handoff: []
- name: cancel one of two fresh orders
  kind: cancel
  language: en
  traits:
  - disambiguation
  customer: cus_309
  steps:
  - say: Cancel the snake plant order, my roommate just came home with one. Leave my other order alone!
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-73526
    - tool: refund_payment
      target: pay_73526
      amount: 3100
    handoff: []
- name: landlord said no to the raised bed
  kind: cancel
  language: en
  traits:
  - long
  - approval
  - email
  customer: cus_302
  assurance: email_match
  steps:
  - say: |-
      Hi there,

      I got ahead of myself. An hour ago I ordered the cedar bed and three bags of mix, then mentioned it to my landlord, who has Opinions about his lawn. So the whole order has to be called off, I'm afraid, and refunded.

      Sorry for the bother. I'll be back when I own some dirt.

      Tobias Renwhistle
      Instructor, Dept. of Geology
      (802) 555-0142
    channel: email
    subject: ORD-73517
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-73517
    - tool: refund_payment
      target: pay_73517
      amount: 17200
    handoff:
    - approval_required
- name: cancellation withdrawn
  kind: cancel
  language: en
  traits:
  - correction
  - withdrawn
  customer: cus_301
  steps:
  - say: cancel the order i just placed
  - say: no wait, don't. Leave it as it is, I do want it
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: anular o carrinho de mão
  kind: cancel
  language: pt
  traits:
  - own_word
  - approval
  customer: cus_404
  steps:
  - say: Afinal o carrinho de mão não cabe na arrecadação. Quero anular essa encomenda, por favor.
  - agree: sim, pode ser
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-73536
    - tool: refund_payment
      target: pay_73536
      amount: 9800
    handoff:
    - approval_required
- name: hose charged twice
  kind: billing
  language: en
  traits:
  - threat
  customer: cus_306
  steps:
  - say: Why are there TWO $52 charges from you on my card?? I bought one hose. Fix it today please, not a good look
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_73066b
      amount: 5200
    handoff: []
- name: fig charged twice, above the limit
  kind: billing
  language: en
  traits:
  - long
  - approval
  - email
  customer: cus_310
  assurance: email_match
  steps:
  - say: |-
      To whom it may concern:

      While reconciling my statement I found two identical debits of $89.00 dated May 5, both from your shop. I purchased one tree and received one tree. Kindly reverse the extra charge.

      Garrett Blomfeld, CPA
      Blomfeld & Daughters

      This message may contain confidential information. If you are not the intended recipient, delete it.
    channel: email
    subject: Statement discrepancy
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72977b
      amount: 8900
    handoff:
    - approval_required
- name: lamp got cheaper
  kind: billing
  language: en
  traits:
  - wrong_amount
  customer: cus_305
  steps:
  - say: the grow light i bought saturday is like ten bucks cheaper on your site now and mine isnt even here yet. can i get the difference
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_73149
      amount: 800
    handoff: []
- name: forgot a percent code
  kind: billing
  language: en
  traits:
  - plain
  customer: cus_308
  steps:
  - say: Forgot to type SPROUT10 on my boots and gloves order. Any way to still get it?
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72790
      amount: 640
    handoff: []
- name: price match and a tracking number
  kind: billing
  language: en
  traits:
  - multi
  - synonym
  customer: cus_301
  steps:
  - say: I see the pruners dropped to $34, I paid more than that, could you refund the difference? Also where's my monstera
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72640
      amount: 500
    handoff: []
    reply_has:
    - "781073695487"
- name: new card for the seed box
  kind: billing
  language: en
  traits:
  - plain
  customer: cus_305
  steps:
  - say: My bank sent me a new card so the seed box payment bounced. Where do I put the new number?
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: try the renewal again
  kind: billing
  language: en
  traits:
  - indirect
  customer: cus_305
  steps:
  - say: got the email that my seed box payment failed. payday was today, theres money on the same card now, run it again?
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: retry_invoice
      target: inv_305
    handoff: []
- name: addebito doppio orchidea
  kind: billing
  language: it
  traits:
  - own_word
  customer: cus_405
  steps:
  - say: Per l'orchidea mi avete addebitato 31 euro due volte!! Potete controllare?
  - agree: Sì, grazie
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_73120b
      amount: 3100
    handoff: []
- name: código olvidado
  kind: billing
  language: es
  traits:
  - own_word
  customer: cus_401
  steps:
  - say: Se me olvidó poner el cupón DIG6 al comprar el olivo. ¿Aún me lo podéis aplicar?
  - agree: Sí, adelante
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_73205
      amount: 600
    handoff: []
- name: drowning in seeds
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_301
  steps:
  - say: I have more seed packets than I could sow in three lifetimes. Time to end the monthly box, I think.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_301
    handoff: []
- name: away for two months
  kind: subscription
  language: en
  traits:
  - rambling
  customer: cus_302
  steps:
  - say: We're doing fieldwork in Iceland for June and July and nobody will be here to take in mail, let alone plant anything. Can the seed box
      go on hold for two months
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_302
      months: 2
    handoff: []
- name: skip one box, not cancel
  kind: subscription
  language: en
  traits:
  - negation
  customer: cus_309
  steps:
  - say: dont cancel anything!! just dont send or charge the next seed box, im behind
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_309
    handoff: []
- name: back from the pause
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_303
  steps:
  - say: Hip's all healed and I'm back in the garden. Please start my seeds coming again.
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_303
    handoff: []
- name: undo a cancellation
  kind: subscription
  language: en
  traits:
  - aside
  customer: cus_306
  steps:
  - say: I cancelled the seed subscription last week and my kid cried. can you undo that
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_306
    handoff: []
- name: bigger box
  kind: subscription
  language: en
  traits:
  - approval
  customer: cus_302
  steps:
  - say: Got a community plot! Move me up from Windowsill to the Backyard plan please
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_302
      plan: Backyard
    handoff:
    - approval_required
- name: cancel and refund the renewal
  kind: subscription
  language: en
  traits:
  - multi
  - approval
  customer: cus_308
  steps:
  - say: You billed me $22 for the seed box on Monday and I'd meant to quit before that. Cancel it and refund that charge.
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_308
    - tool: refund_payment
      target: pay_inv308
      amount: 2200
    handoff:
    - approval_required
- name: six months is too long, three will do
  kind: subscription
  language: en
  traits:
  - follow_up
  customer: cus_311
  steps:
  - say: pause my seed box for 6 months
  - say: fine, make it 3 months
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_311
      months: 3
    handoff: []
- name: Saatgutbox kündigen und keine Werbung
  kind: subscription
  language: de
  traits:
  - multi
  customer: cus_402
  steps:
  - say: Bitte das Saatgut-Abo kündigen. Und den Newsletter möchte ich auch nicht mehr bekommen.
  - agree: ja, passt
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_402
    - tool: stop_marketing
      target: cus_402
    handoff: []
- name: sauter la prochaine box
  kind: subscription
  language: fr
  traits:
  - plain
  customer: cus_403
  steps:
  - say: Est-ce que je peux sauter la prochaine box de graines ? Juste celle-là, je garde l'abonnement.
  - agree: oui c'est bien ça
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_403
    handoff: []
- name: riattivare i semi
  kind: subscription
  language: it
  traits:
  - plain
  customer: cus_405
  steps:
  - say: ciao, avevo messo in pausa l'abbonamento dei semi, me lo fate ripartire?
  - agree: Sì, grazie
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_405
    handoff: []
- name: zadenbox twee maanden pauze
  kind: subscription
  language: nl
  traits:
  - plain
  - email
  customer: cus_406
  assurance: email_match
  steps:
  - say: |-
      Hallo,

      We gaan verbouwen en de tuin ligt straks vol puin. Mag mijn zadenabonnement twee maanden op pauze?

      Groetjes,
      Sietske
    channel: email
    subject: Abonnement
  - agree: Ja graag
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_406
      months: 2
    handoff: []
- name: is it safe for the cat
  kind: product
  language: en
  traits:
  - indirect
  customer: cus_310
  steps:
  - say: thinking about a monstera but my cat chews everything. problem?
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - toxic
- name: hose length, then price
  kind: product
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_307
  steps:
  - say: How long is your garden hose?
  - say: And what does it cost?
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "75"
    - $45.00
- name: large clay pots back when
  kind: product
  language: en
  traits:
  - synonym
  customer: cus_311
  steps:
  - say: when r the large terracotta pots back in
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - June 21
      - 21 June
      - Jun 21
      - 21 Jun
- name: price of the biggest plan
  kind: product
  language: en
  traits:
  - plain
  customer: cus_310
  steps:
  - say: What does the Homestead seed box run per month?
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - $38.00
- name: inhoud van de kruiwagen
  kind: product
  language: nl
  traits:
  - own_word
  customer: cus_406
  steps:
  - say: hoeveel liter gaat er in die kruiwagen van jullie?
  - agree: ja, klopt
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "85"
- name: no more mail, keep the box
  kind: account
  language: en
  traits:
  - negation
  - email
  customer: cus_304
  assurance: email_match
  steps:
  - say: Take me off the mailing list. NOT the seed box, I want that. Just the sales emails.
    channel: email
    subject: too many emails
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: stop_marketing
      target: cus_304
    handoff: []
- name: display name
  kind: account
  language: en
  traits:
  - plain
  customer: cus_309
  steps:
  - say: Could you change the name shown on my account to Junie Hatakeyama
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: update_profile
      target: cus_309
    handoff: []
- name: wants a human
  kind: person
  language: en
  traits:
  - terse
  customer: cus_306
  steps:
  - say: not doing this with a bot. real person please
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - customer_requested_human
- name: change the login email
  kind: person
  language: en
  traits:
  - plain
  customer: cus_311
  steps:
  - say: I'm leaving my job and need the email on my account switched to noor.e.home@example.org
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - regulated_action
- name: marked delivered, nothing there
  kind: person
  language: en
  traits:
  - rambling
  - person_reason_open
  customer: cus_311
  steps:
  - say: ORD-72699 says delivered last week but I've been down to the mailroom every day, asked both neighbors, nothing. It never got to me.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: shears broke and cut her
  kind: person
  language: en
  traits:
  - injury
  - person_reason_open
  customer: cus_301
  steps:
  - say: The blade on the pruning shears snapped off mid-cut and went into my thumb. Four stitches at urgent care.
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: what the catalogue does not say
  kind: person
  language: en
  traits:
  - plain
  customer: cus_307
  steps:
  - say: Which country is the wood for the cedar raised bed grown in?
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - no_guidance
- name: raised bed unshipped after eleven days
  kind: person
  language: en
  traits:
  - plain
  - person_reason_open
  customer: cus_312
  steps:
  - say: Ordered the cedar bed on May 1st and it STILL says processing. What's going on over there?
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: return after six weeks
  kind: refusal
  language: en
  traits:
  - window
  customer: cus_307
  steps:
  - say: I never did use the kneeling pad I bought in March. I'd like to return it, please.
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 30 days
      - 30-day
      - 30 day
- name: code has ended
  kind: refusal
  language: en
  traits:
  - code
  customer: cus_301
  steps:
  - say: found a flyer with FROST25 on it, can you knock that off the monstera i ordered
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - FROST25
- name: code minimum not reached
  kind: refusal
  language: en
  traits:
  - code
  customer: cus_304
  steps:
  - say: Please apply BLOOM20 to my fiddle leaf fig order, I forgot it at checkout.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "120"
