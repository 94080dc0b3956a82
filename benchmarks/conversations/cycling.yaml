# A bicycle gear and clothing shop with a nutrition subscription. Every person and address is invented.
world: world-cycling.yaml
scenarios:
- name: head unit before the weekend
  kind: tracking
  language: en
  traits:
  - jargon
  - follow_up
  customer: cus_831
  steps:
  - say: "any word on my head unit? the gps"
  - say: 'sweet, tracking # so I can have it held at the depot'
  - agree: Yes, exactly that
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z57R8V01368416827
- name: commuter waits for a shell
  kind: tracking
  language: en
  traits:
  - rambling
  - synonym
  - long_email
  customer: cus_832
  assurance: email_match
  steps:
  - say: |-
      Hi folks,

      I commute nine miles each way and my old waterproof has reached the stage of merely slowing the rain down. I ordered the orange one from you on Friday. Parcels in my building get left on top of the mailboxes, where they last about an hour, so I try to work from home on delivery days. Can you tell me which day it's due and give me the tracking?

      Thanks,
      Noor Ellingsby (they/them)
      Transit Planner | Eastside Mobility
    channel: email
    subject: Soggy in Portland
  - agree: Yes, please go ahead.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400111899228921380427"
- name: lock, then the number
  kind: tracking
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_836
  steps:
  - say: Has my bike lock been sent
  - say: What number do I look it up by
  - agree: Go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z57R8V09234145445
- name: kit in three messages
  kind: tracking
  language: en
  traits:
  - split
  - jargon
  customer: cus_837
  steps:
  - say:
    - hi
    - new kit day is supposed to be this week
    - "jersey + socks, where are they?"
  - agree: yes pls
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z57R8V07826500823
- name: headlamp by another name
  kind: tracking
  language: en
  traits:
  - synonym
  - follow_up
  customer: cus_839
  steps:
  - say: "Ordered a headlamp for the handlebars on Saturday, is it moving?"
  - say: "Good. Which day does it land, and what's the tracking?"
  - agree: All correct, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400111899228733350510"
- name: track pump and the new order
  kind: tracking
  language: en
  traits:
  - synonym
  - follow_up
  customer: cus_841
  steps:
  - say: where's my track pump
  - say: "and did the multitool order from a few mins ago register? need its number"
  - agree: ya go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400111899229496216637"
    - ORD-87029
- name: overdue bibs, no claim
  kind: tracking
  language: en
  traits:
  - negation
  customer: cus_835
  steps:
  - say: Don't need a voucher or an apology, just the tracking number for the bibs
  - agree: that's right
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400111899225346291790"
- name: orders for the club treasurer
  kind: tracking
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_833
  assurance: email_match
  steps:
  - say: |-
      Good morning,

      Our club reimburses ride leaders for a portion of their equipment, and our new treasurer, a retired auditor, has brought a certain rigor to the process. She will not look at a claim without the vendor's order number beside each line. Would you send me a list of all the orders on my account, up to and including today's? I am told the deadline is Friday and that it is not a soft one.

      Alistair Penhallick
      Road Captain, Dry Creek Wheelers
    channel: email
    subject: Order numbers
  - agree: Yes, all as you describe.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - ORD-85270
    - ORD-87007
    - ORD-86791
- name: tracking then the gels date
  kind: tracking
  language: en
  traits:
  - follow_up
  - typos
  customer: cus_832
  steps:
  - say: wheres my jaket
  - say: an when do the gels renew
  - agree: ok go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400111899228921380427"
    - - July 7
      - 7 July
      - Jul 7
- name: garde-boue en route
  kind: tracking
  language: fr
  traits:
  - synonym
  - pronoun
  customer: cus_844
  steps:
  - say: "salut, mes garde-boue sont partis ?"
  - say: "tu as un numéro pour les suivre ?"
  - agree: oui, allez-y
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 6A8534839766
- name: pedais a caminho
  kind: tracking
  language: pt
  traits:
  - synonym
  customer: cus_845
  steps:
  - say: "Boas, onde andam os meus pedais de encaixe? Não encontro o código de seguimento."
  - agree: sim, pode avançar
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - DW7150228918
- name: tubes and tool lost
  kind: tracking
  language: en
  traits:
  - follow_up
  - slang
  customer: cus_834
  steps:
  - say: yo my tubes n multitool been sitting in ohio 10 days no scans
  - say: send em again, im riding with no spare out here
  - agree: Great, please go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-86575
      items:
        Inner Tube: 3
        Multi-Tool: 1
    handoff: []
- name: lost helmet refunded
  kind: tracking
  language: en
  traits:
  - rambling
  - angry
  - long_email
  customer: cus_840
  assurance: email_match
  steps:
  - say: |-
      Hello,

      It has been sixteen days since I ordered a helmet and twelve since the carrier last admitted to having it. I guide mountain bike trips for a living and can hardly stand in front of clients bareheaded, so I have bought one locally at full price. The parcel is obviously lost. I don't want another sent. Refund the order, please, and we'll say no more about it.

      Rafe Quintrell
      Lead Guide, Pisgah Dirt Tours
      828-555-0154
    channel: email
    subject: Helmet order - done waiting
  - agree: That is correct, thank you.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86529
      amount: 8900
    handoff:
    - approval_required
- name: bibs a week late
  kind: tracking
  language: en
  traits:
  - follow_up
  - threat
  customer: cus_835
  steps:
  - say: My bib shorts are a week overdue.
  - say: I did a century in my old ones because of this. I want compensation or the club hears about it.
  - agree: 'YES'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_835
      amount: 1000
    handoff: []
- name: jacket missed the tour
  kind: tracking
  language: en
  traits:
  - rambling
  - indirect
  - long_email
  customer: cus_839
  assurance: email_match
  steps:
  - say: |-
      Dear team,

      I ordered a rain jacket in plenty of time for a four-day tour of the San Juans. It was delivered five days after your estimate, by which point I had been round the islands in a garbage bag with holes cut in it. The jacket fits and I'm keeping it. Still, I think some gesture to make up for the late arrival would be fair. Is there a credit you can give?

      Best wishes,
      Ingrid Tallowfield
      Marine Science Center
    channel: email
    subject: Late delivery
  - agree: |-
      Hello,

      Yes, that's right.

      Regards
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_839
      amount: 1000
    handoff: []
- name: pedales con retraso
  kind: tracking
  language: es
  traits:
  - follow_up
  customer: cus_842
  steps:
  - say: los pedales tenían que haber llegado hace seis días
  - say: "los sigo queriendo, pero alguna compensación por el retraso me daréis, no?"
  - agree: Sí, correcto, gracias
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_842
      amount: 1000
    handoff: []
- name: spatborden kwijt
  kind: tracking
  language: nl
  traits:
  - synonym
  customer: cus_847
  steps:
  - say: Spatborden al elf dagen geen scan. Die zijn kwijt. Graag opnieuw opsturen.
  - agree: Klopt, doe maar.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-86545
      items:
        Mudguard Set: 1
    handoff: []
- name: jersey one size up
  kind: returns
  language: en
  traits:
  - indirect
  - follow_up
  customer: cus_831
  steps:
  - say: the jersey fits like a sausage casing
  - say: yeah swap it for a large
  - agree: works for me
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-86629
      option: Large
    handoff: []
- name: size corrected after the read-back
  kind: returns
  language: en
  traits:
  - correction
  customer: cus_840
  steps:
  - say: Exchange my jersey for a medium please
  - say: Just tried my buddy's medium, still baggy. Make it small.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-86685
      option: Small
    handoff: []
- name: bibs in XL not there
  kind: returns
  language: en
  traits:
  - follow_up
  customer: cus_833
  steps:
  - say: "The bib shorts are optimistic. Could I exchange them for an XL?"
  - say: I see. I shall hang on to these for now.
  - agree: Please do.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - July 19
      - 19 July
      - Jul 19
- name: lid too tight
  kind: returns
  language: en
  traits:
  - jargon
  - rambling
  - long_email
  customer: cus_835
  assurance: email_match
  steps:
  - say: |-
      Hi,

      The lid I got from you last week is a Small, which is what your chart said, but your chart did not reckon with my braids. It perches. I only tried it on in the kitchen, it's never been outside, and all the stickers are still on. Could I exchange it for a Medium? No changes to the order I put in today, that one's all good.

      Cheers,
      Carys Whitlocke
      RN, Cardiac Step-Down
      512-555-0189
    channel: email
    subject: Helmet sizing
  - agree: Agreed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-86702
      option: Medium
    handoff: []
- name: lock too heavy
  kind: returns
  language: en
  traits:
  - description
  customer: cus_832
  steps:
  - say: the big steel shackle thing weighs more than my bike. works fine, i just want to send it back
  - agree: yes thx
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-86724
      items:
        U-Lock: 1
    handoff: []
- name: front, not rear
  kind: returns
  language: en
  traits:
  - correction
  customer: cus_832
  steps:
  - say: i want to return the rear light
  - say: sorry, other end. the FRONT one. keeping the red blinky
  - agree: yes 👍
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-86724
      items:
        Front Light: 1
    handoff: []
- name: three spare tubes
  kind: returns
  language: en
  traits:
  - quantity
  - follow_up
  customer: cus_831
  steps:
  - say: "went tubeless, can I return 3 of the 4 tubes? keeping one as a spare"
  - say: they're still boxed btw
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-86629
      items:
        Inner Tube: 3
    handoff: []
- name: vip returns shades
  kind: returns
  language: en
  traits:
  - synonym
  - rambling
  - long_email
  customer: cus_833
  assurance: email_match
  steps:
  - say: |-
      Good afternoon,

      I bought a pair of your wraparound shades at the end of April along with a black jacket. The jacket has been splendid. The glasses I had set aside for summer, and in the meantime my optician has informed me that I need prescription lenses if I wish to go on telling potholes from shadows. They are unworn. I should like to return them, if I am still in time.

      Regards,
      Alistair Penhallick
      Dry Creek Wheelers
    channel: email
    subject: Returning the glasses
  - agree: Hi, yes that's fine by me.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-85270
      items:
        Sunglasses: 1
    handoff: []
- name: shorts and cap
  kind: returns
  language: en
  traits:
  - two_items
  customer: cus_833
  steps:
  - say: Please take back both things from Sunday's delivery, the shorts and the little cotton cap. Neither flatters me.
  - agree: sure thing
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-86791
      items:
        Bib Shorts: 1
    handoff: []
    reply_has:
    - - final sale
      - final-sale
- name: money back on the computer
  kind: returns
  language: en
  traits:
  - indirect
  - detour
  customer: cus_837
  steps:
  - say: I'd like a refund for the bike computer. It works, I just use my watch anyway
  - say: "Quick side question, is the saddle bag in stock?"
  - say: Oh well. Go ahead with sending the computer back.
  - agree: confirmed
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-86769
      items:
        GPS Computer: 1
    handoff: []
- name: exchange becomes a return
  kind: returns
  language: en
  traits:
  - change_of_mind
  - synonym
  customer: cus_841
  steps:
  - say: can I swap the mitts for a medium
  - say: eh forget the swap, I ride bare-handed anyway. just return them
  - agree: fine, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-86625
      items:
        Gel Gloves: 1
    handoff: []
- name: helmet received, above the limit
  kind: returns
  language: en
  traits:
  - follow_up
  customer: cus_834
  steps:
  - say: "u get the helmet i sent back?"
  - say: so when do i get paid
  - agree: Sounds right to me, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86297
      amount: 8900
    handoff:
    - approval_required
- name: glasses back, credit please
  kind: returns
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_837
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I sent the sunglasses back a couple of weeks ago because they touched my cheeks when I smiled, which admittedly is not often during a triathlon. I believe they have reached you. The card I paid with is a joint one and I would just as soon not reopen the household debate on bike spending, so please give me the value as store credit rather than a refund.

      Thank you,
      Mei Larrabee
      Coach, Bay Area Tri Club
    channel: email
    subject: Sunglasses return
  - agree: That works, thanks for the quick answer.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_837
      amount: 5800
    handoff: []
- name: gloves still in the mail
  kind: returns
  language: en
  traits:
  - follow_up
  customer: cus_836
  steps:
  - say: Did the gloves I mailed back get there
  - say: OK. No rush
  - agree: I confirm
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: chaleco una talla más
  kind: returns
  language: es
  traits:
  - synonym
  customer: cus_842
  steps:
  - say: "El chaleco cortavientos me aprieta, ¿me lo cambiáis por la talla L?"
  - agree: Vale, perfecto
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-86720
      option: L
    handoff: []
- name: sacoche rendue
  kind: returns
  language: fr
  traits:
  - rambling
  - synonym
  - long_email
  customer: cus_844
  assurance: email_match
  steps:
  - say: |-
      Bonjour,

      Je vous ai acheté début mai une sacoche grise et des manchettes en vue d'un voyage le long de la Loire. Le voyage est tombé à l'eau, et mon nouveau vélo n'accepte pas de porte-bagages. La sacoche n'a donc jamais servi et a encore son étiquette. Je souhaiterais vous la retourner. Je garde les manchettes, bien utiles le matin dans les descentes.

      Cordialement,
      Gaspard Lemonnet
      Ingénieur d'études, Grenoble
    channel: email
    subject: Retour d'une sacoche
  - agree: Oui, c'est bien ça.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-85453
      items:
        Pannier: 1
    handoff: []
- name: borsa resa
  kind: returns
  language: it
  traits:
  - synonym
  - follow_up
  customer: cus_846
  steps:
  - say: "vi è arrivata la borsa da portapacchi che ho reso? aspetto il rimborso"
  - say: "ok, e quanto ci mette ad arrivare?"
  - agree: Va bene, grazie
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86264
      amount: 4900
    handoff: []
- name: one holed pair and a skip
  kind: damage
  language: en
  traits:
  - two_needs
  - quantity
  customer: cus_839
  steps:
  - say: One of the two pairs of socks came with a hole in the heel. Please replace that pair.
  - agree: yep, do it
  - say: While I have you, skip my next nutrition delivery.
  - agree: That's the one, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-86465
      items:
        Merino Socks: 1
    - tool: skip_renewal
      target: sub_839
    handoff: []
- name: pump gauge broken
  kind: damage
  language: en
  traits:
  - plain
  customer: cus_831
  steps:
  - say: Gauge on the new pump is stuck at zero and the hose hisses. Can you send a good one
  - agree: Correct.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-86629
      items:
        Floor Pump: 1
    handoff: []
- name: tubes with bad valves
  kind: damage
  language: en
  traits:
  - correction
  - quantity
  customer: cus_831
  steps:
  - say: one of the tubes came with the valve torn off, replace pls
  - say: just opened the rest. make that two with torn valves
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-86629
      items:
        Inner Tube: 2
    handoff: []
- name: tail light dead
  kind: damage
  language: en
  traits:
  - synonym
  - change_of_mind
  customer: cus_832
  steps:
  - say: taillight has never turned on. can i get a replacement
  - say: hm, my roommate has a spare. refund it instead please
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86724
      amount: 2200
    handoff: []
- name: seat pack out of stock
  kind: damage
  language: en
  traits:
  - synonym
  customer: cus_835
  steps:
  - say: The zipper on the little under-seat pouch was already ripped off when I unpacked it. Sort it out please.
  - agree: yeah that works
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86702
      amount: 2100
    handoff: []
- name: one bidon short
  kind: damage
  language: en
  traits:
  - jargon
  - quantity
  - follow_up
  customer: cus_835
  steps:
  - say: ordered three bidons, two in the box
  - say: just pop the third in the mail
  - agree: alright then, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-86702
      items:
        Water Bottle: 1
    handoff: []
- name: computer will not boot
  kind: damage
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_837
  assurance: email_match
  steps:
  - say: |-
      Hello,

      The GPS computer came on Saturday and has not yet got past its logo. I have charged it overnight, tried two cables and held the buttons in every combination the forum suggested. I have a half Ironman on July 11 and would like a couple of weeks to learn the thing before then. Please send a replacement unit. I'm not looking for my money back, I want one that works.

      Mei Larrabee
      231-555-0147
    channel: email
    subject: GPS unit dead on arrival
  - agree: Confirmed. Many thanks.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-86769
      items:
        GPS Computer: 1
    handoff:
    - approval_required
- name: wrong tape after an earlier claim
  kind: damage
  language: en
  traits:
  - wrong_item
  - follow_up
  customer: cus_838
  steps:
  - say: ordered tan bar tape, y'all sent neon pink
  - say: lol no I don't want to keep it. send the tan
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-86834
      items:
        Handlebar Tape: 1
    handoff:
    - approval_required
- name: scratched lens with a detour
  kind: damage
  language: en
  traits:
  - detour
  customer: cus_841
  steps:
  - say: sunglasses arrived with a gouge across the lens, I want my money back for them
  - say: "also is my pump close?"
  - say: ok. and yes do the refund on the glasses
  - agree: "y"
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86625
      amount: 5800
    handoff: []
- name: Klingel stumm
  kind: damage
  language: de
  traits:
  - rambling
  - synonym
  - long_email
  customer: cus_843
  assurance: email_match
  steps:
  - say: |-
      Hallo zusammen,

      am Freitag kam mein Paket mit den Schutzblechen und der Klingel. Die Bleche sitzen schon am Rad und klappern erfreulich wenig. Bei der Klingel dagegen lag der Hebel abgebrochen in der Schachtel, sie gibt keinen Ton von sich. In Freiburg ist man ohne Klingel auf dem Radweg verloren, und mein Rufen kommt nicht gut an. Schicken Sie mir bitte Ersatz.

      Viele Grüße
      Torben Achenwald
      Solartechnik Achenwald GmbH
    channel: email
    subject: Klingel defekt
  - agree: ja, passt so
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-86722
      items:
        Brass Bell: 1
    handoff: []
- name: campainha partida
  kind: damage
  language: pt
  traits:
  - follow_up
  - synonym
  customer: cus_845
  steps:
  - say: a campainha veio partida, quero o dinheiro dela de volta
  - say: só a campainha, o colete está ótimo
  - agree: Sim, está certo.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86665
      amount: 1500
    handoff: []
- name: street number corrected
  kind: changes
  language: en
  traits:
  - correction
  customer: cus_832
  steps:
  - say: ship the bottles and lube to 304 Alder Wharf, Portland, OR 97209
  - say: ugh fat fingers. 340 Alder Wharf, rest is the same
  - agree: perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-87005
      address: 340 Alder Wharf
    handoff: []
- name: bottles cancelled
  kind: changes
  language: en
  traits:
  - terse
  customer: cus_832
  steps:
  - say: pls cancel ORD-87005
  - agree: sure thing
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-87005
    - tool: refund_payment
      target: pay_87005
      amount: 3800
    handoff: []
- name: computer order cancelled by mail
  kind: changes
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_833
  assurance: email_match
  steps:
  - say: |-
      Good afternoon,

      I have just ordered a GPS computer and some bar tape, and on mentioning this at lunch was met with a silence from my wife which I have learned over thirty years to read. It appears that my birthday is next week and that certain parcels are already hidden in the garage. Would you cancel the entire order before it is dispatched? I shall act surprised.

      With thanks,
      Alistair Penhallick
      707-555-0105
    channel: email
    subject: Today's order
  - agree: Looks right, go ahead.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-87007
    - tool: refund_payment
      target: pay_87007
      amount: 20500
    handoff:
    - approval_required
- name: removal becomes a cancellation
  kind: changes
  language: en
  traits:
  - change_of_mind
  customer: cus_841
  steps:
  - say: take the rear light off today's order
  - say: actually scrap the whole order, found my old multitool in a jersey pocket
  - agree: yes pls
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-87029
    - tool: refund_payment
      target: pay_87029
      amount: 5600
    handoff: []
- name: cancellation withdrawn
  kind: changes
  language: en
  traits:
  - change_of_mind
  customer: cus_838
  steps:
  - say: cancel the helmet order
  - say: wait nvm, the other shop's sold out. keep it coming
  - agree: I confirm
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: send it to the shop
  kind: changes
  language: en
  traits:
  - follow_up
  customer: cus_838
  steps:
  - say: need today's order sent somewhere else, I'm couch surfing
  - say: 405 Spoke Alley, Fayetteville, AR 72701
  - agree: All correct, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-87022
      address: 405 Spoke Alley
    handoff: []
- name: moving house
  kind: changes
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_831
  assurance: email_match
  steps:
  - say: |-
      Hey,

      I just ordered gloves and socks and let the browser fill everything in, forgetting that we close on the new house Friday and the old place will belong to a couple of dentists by the time it ships. Please send today's order to 86 Aspen Flats Road, Nederland, CO 80466. The GPS that's already on the road is fine, my neighbor is going to grab it.

      Thanks,
      Garrett Solheimer
      Front Range Structural
    channel: email
    subject: New address for the gloves order
  - agree: Please proceed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-87002
      address: 86 Aspen Flats Road
    handoff: []
- name: sock colour corrected
  kind: changes
  language: en
  traits:
  - correction
  customer: cus_831
  steps:
  - say: make the socks on today's order white instead
  - say: who am I kidding, white lasts one ride. teal
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-87002
      option: Teal
    handoff: []
- name: helmet size before shipping
  kind: changes
  language: en
  traits:
  - indirect
  customer: cus_838
  steps:
  - say: measured my head AFTER ordering the helmet today, genius. need large not medium
  - agree: Go for it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-87022
      option: Large
    handoff: []
- name: two pairs of socks fewer
  kind: changes
  language: en
  traits:
  - quantity
  - follow_up
  customer: cus_831
  steps:
  - say: I want fewer socks on the order I just made
  - say: just one pair
  - agree: Great, please go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-87002
      items:
        Merino Socks: 1
    - tool: refund_payment
      target: pay_87002
      amount: 2800
    handoff: []
- name: shades off the order
  kind: changes
  language: en
  traits:
  - synonym
  - detour
  customer: cus_835
  steps:
  - say: drop the shades from today's order, keep the top
  - say: btw what UPF is that jersey
  - say: nice. ok yes remove the shades
  - agree: alright then, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-87013
      items:
        Sunglasses: 0
    - tool: refund_payment
      target: pay_87013
      amount: 5800
    handoff: []
- name: more tubes
  kind: changes
  language: en
  traits:
  - quantity
  customer: cus_838
  steps:
  - say: can you make it 5 tubes instead of 2 on the order from today
  - agree: works for me
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-87022
      items:
        Inner Tube: 5
    handoff:
    - approval_required
- name: manicotti tolti
  kind: changes
  language: it
  traits:
  - synonym
  - correction
  customer: cus_846
  steps:
  - say: vorrei annullare l'ordine di oggi
  - say: 'aspetta, non tutto: togli solo i manicotti, il gilet lo tengo'
  - agree: Sì, confermo.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-87008
      items:
        Arm Warmers: 0
    - tool: refund_payment
      target: pay_87008
      amount: 2000
    handoff: []
- name: fietstas in het groen
  kind: changes
  language: nl
  traits:
  - synonym
  - follow_up
  customer: cus_847
  steps:
  - say: "Net een grijze fietstas besteld, kan de kleur nog anders?"
  - say: groen graag
  - agree: ja, graag
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-87009
      option: Green
    handoff: []
- name: lock paid twice
  kind: billing
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_836
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I am not much for computers so bear with me. I bought one bicycle lock from you last Friday, to keep the bike from wandering off outside the library. My credit union shows 63 dollars going to you and then right under it 63 dollars going to you again. I have the one bicycle and need the one lock. Please look into it and send back whatever is mine.

      Hank Dobrowell
      Keene NH
      Retired, U.S. Postal Service
    channel: email
    subject: Two charges
  - agree: |-
      Yes please!

      Sent from my iPhone
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86860b
      amount: 6300
    handoff: []
- name: kit paid twice
  kind: billing
  language: en
  traits:
  - threat
  - follow_up
  customer: cus_840
  steps:
  - say: $126 hit my card TWICE for the bibs and jersey. Not a great look guys
  - say: "how many days till it's back?"
  - agree: ok go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86685b
      amount: 12600
    handoff:
    - approval_required
- name: headlight price fell
  kind: billing
  language: en
  traits:
  - synonym
  customer: cus_832
  steps:
  - say: "headlight's ten bucks less than when i bought it last week. price match yourselves?"
  - agree: Yes, exactly that
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86724
      amount: 1000
    handoff: []
- name: computer price fell
  kind: billing
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_837
  steps:
  - say: "What's the GPS computer selling for now?"
  - say: "Ouch, I paid more eight days ago. Can I have the difference?"
  - agree: Sounds right to me, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86769
      amount: 2000
    handoff: []
- name: club code forgotten
  kind: billing
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_837
  assurance: email_match
  steps:
  - say: |-
      Hi,

      I spend half my life reminding my athletes to use our club code, and on Sunday I went and ordered a jersey and socks without it. The code is CLUB12. I know the parcel has already gone out, and I don't want to change or return anything. Is it possible to apply the code after the fact and refund me what it would have saved?

      Sheepishly,
      Mei Larrabee
      Coach, Bay Area Tri Club
    channel: email
    subject: Forgot the club discount
  - agree: Yes, do that please. Much appreciated.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86925
      amount: 1200
    handoff: []
- name: big code fails, small one works
  kind: billing
  language: en
  traits:
  - correction
  customer: cus_831
  steps:
  - say: can you put BIGRIDE20 on my gps order
  - say: damn, so close. PELOTON10 on it then
  - agree: confirmed
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86876
      amount: 1790
    handoff: []
- name: change the card
  kind: billing
  language: en
  traits:
  - follow_up
  customer: cus_841
  steps:
  - say: I want the nutrition box on a different card
  - say: it's an amex if that matters
  - agree: 'YES'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: run it again
  kind: billing
  language: en
  traits:
  - slang
  - follow_up
  customer: cus_834
  steps:
  - say: "gels didnt come this month, says payment bounced?"
  - say: theres money on it now. run it again
  - agree: "y"
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: retry_invoice
      target: inv_834
    handoff: []
- name: doppelt abgebucht
  kind: billing
  language: de
  traits:
  - synonym
  customer: cus_843
  steps:
  - say: Für die Packtasche wurden zweimal 54 € abgebucht. Bitte einmal zurück.
  - agree: Ja, bitte.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_86878b
      amount: 5400
    handoff: []
- name: relancer le prélèvement
  kind: billing
  language: fr
  traits:
  - follow_up
  customer: cus_844
  steps:
  - say: le paiement de mon abonnement nutrition a été refusé samedi
  - say: mon compte est réapprovisionné, vous pouvez réessayer avec la même carte
  - agree: d'accord, merci
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: retry_invoice
      target: inv_844
    handoff: []
- name: off the bike for two months
  kind: subscription
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_835
  assurance: email_match
  steps:
  - say: |-
      Hi all,

      I've agreed to cover nights on my unit through the end of August, which means that my riding will consist of looking at the bike on my way to bed. There are already enough gels in my pantry to get a small nation over the Alps. Please pause my nutrition subscription for two months. I'll want it back for the fall season, so please don't cancel it.

      Thanks,
      Carys Whitlocke, RN
    channel: email
    subject: Nutrition box - time out
  - agree: Yes, all as you describe.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_835
      months: 2
    handoff: []
- name: enough bars for now
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_832
  steps:
  - say: still chewing through last month's bars. give the next delivery a miss, only that one
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_832
    handoff: []
- name: winter-long pause cut down
  kind: subscription
  language: en
  traits:
  - follow_up
  customer: cus_839
  steps:
  - say: I'm at sea for five months, please pause the fuel subscription for that long
  - say: Three will have to do, then. Pause for three.
  - agree: fine, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_839
      months: 3
    handoff: []
    reply_has:
    - - 3 month
      - three month
      - 3-month
- name: pause becomes a cancellation
  kind: subscription
  language: en
  traits:
  - change_of_mind
  customer: cus_841
  steps:
  - say: pause my gels for a month, it's 110 out here
  - say: honestly just cancel the subscription altogether instead
  - agree: yes thx
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_841
    handoff: []
- name: gut says no
  kind: subscription
  language: en
  traits:
  - indirect
  - jargon
  customer: cus_831
  steps:
  - say: my stomach and your gels have agreed to see other people. end the monthly thing please
  - agree: ya go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_831
    handoff: []
- name: renewal refunded and cancelled
  kind: subscription
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_837
  assurance: email_match
  steps:
  - say: |-
      Hello,

      My team has just picked up a nutrition sponsor, and I'm contractually obliged to be seen eating their products and nobody else's. I meant to tell you before the Race Season plan renewed, but it went through on Monday while I was at the pool. Please cancel the subscription and refund that latest payment. No hard feelings, your salted caramel is better than theirs.

      Mei Larrabee
      Coach, Bay Area Tri Club
      231-555-0147
    channel: email
    subject: Monday's renewal
  - agree: Yes, do that please. Much appreciated.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_837
    - tool: refund_payment
      target: pay_inv837
      amount: 6800
    handoff:
    - approval_required
- name: back in the saddle
  kind: subscription
  language: en
  traits:
  - indirect
  - follow_up
  customer: cus_836
  steps:
  - say: Doc says the new knee can ride again
  - say: So start my energy bar deliveries back up
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_836
    handoff: []
- name: keeps the plan after all
  kind: subscription
  language: en
  traits:
  - follow_up
  customer: cus_838
  steps:
  - say: "when does my nutrition sub run out? I cancelled it"
  - say: just signed up for a 200 miler so uh. un-cancel
  - agree: Please do.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_838
    handoff: []
- name: bigger plan
  kind: subscription
  language: en
  traits:
  - correction
  customer: cus_832
  steps:
  - say: move my nutrition plan up to Race Season
  - say: whoa, that's more than i thought. Century instead
  - agree: yeah that works
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_832
      plan: Century
    handoff:
    - approval_required
- name: skip and stop the mails
  kind: subscription
  language: en
  traits:
  - two_needs
  customer: cus_841
  steps:
  - say: Skip my next nutrition box, and stop the marketing emails too
  - agree: That's the one, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_841
    - tool: stop_marketing
      target: cus_841
    handoff: []
- name: pausa de los geles
  kind: subscription
  language: es
  traits:
  - correction
  customer: cus_842
  steps:
  - say: pausadme la suscripción de geles un mes
  - say: mejor tres meses, que me voy fuera todo el verano
  - agree: sí, adelante
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_842
      months: 3
    handoff: []
- name: Abo einmal aussetzen
  kind: subscription
  language: de
  traits:
  - follow_up
  customer: cus_843
  steps:
  - say: "Wann kommt die nächste Abbuchung fürs Riegel-Abo?"
  - say: Die eine bitte überspringen, danach normal weiter.
  - agree: Genau, bitte so machen.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_843
    handoff: []
- name: disdetta integratori
  kind: subscription
  language: it
  traits:
  - rambling
  - long_email
  customer: cus_846
  assurance: email_match
  steps:
  - say: |-
      Buongiorno,

      da qualche mese mi segue una nutrizionista che mi fa preparare in casa tortine di riso e panini al miele, e così i vostri gel e le barrette si accumulano in dispensa. Vi chiedo quindi di disdire l'abbonamento alla fine del periodo già pagato. Non chiedo alcun rimborso. L'ordine che ho fatto oggi resta valido, mi raccomando, perché mi serve per la granfondo.

      Grazie e buon lavoro,
      Chiara Bergamelli
      ASD Pedale Orobico
    channel: email
    subject: Disdetta abbonamento
  - agree: sì, procedi pure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_846
    handoff: []
- name: helmet weight and price
  kind: product
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_841
  steps:
  - say: what does the road helmet weigh in a medium
  - say: "and what's it cost?"
  - agree: yes 👍
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "265"
    - '89.00'
- name: light output and run time
  kind: product
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_834
  steps:
  - say: how bright is the front light
  - say: how long it last on low
  - agree: perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "900"
    - 14 hours
- name: pump for both valves
  kind: product
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_839
  assurance: email_match
  steps:
  - say: |-
      Hello,

      Our lab keeps four loaner bikes for getting between the buildings, and they are a mixed bunch, some with the skinny valves and some with the kind a car has. I have been put in charge of buying one pump for the lot. Could you tell me which valve types your floor pump fits, and what its maximum pressure is? Purchasing wants it in writing.

      Thank you,
      Ingrid Tallowfield
      Marine Science Center
    channel: email
    subject: Floor pump question
  - agree: Hi, yes that's fine by me.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - Schrader
    - "160"
- name: yellow jacket restock
  kind: product
  language: en
  traits:
  - follow_up
  customer: cus_840
  steps:
  - say: "Got the rain jacket in yellow?"
  - say: "When's it due back?"
  - agree: Correct.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - August 3
      - 3 August
      - Aug 3
- name: catalogue silent on a rating
  kind: product
  language: en
  traits:
  - plain
  customer: cus_841
  steps:
  - say: "What Sold Secure rating does your U-lock have? My insurer is asking."
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - no_guidance
- name: inhoud van de fietstas
  kind: product
  language: nl
  traits:
  - synonym
  customer: cus_847
  steps:
  - say: "Hoeveel liter gaat er in die waterdichte fietstas?"
  - agree: ja prima
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "23"
- name: display name
  kind: account
  language: en
  traits:
  - terse
  customer: cus_834
  steps:
  - say: change my display name to Dante R
  - agree: yep, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: update_profile
      target: cus_834
    handoff: []
- name: sem newsletters
  kind: account
  language: pt
  traits:
  - negation
  customer: cus_845
  steps:
  - say: Parem de me enviar emails de promoções, por favor. A subscrição dos géis é para manter.
  - agree: confirmo, obrigada
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: stop_marketing
      target: cus_845
    handoff: []
- name: crash with a failed buckle
  kind: person
  language: en
  traits:
  - injury
  - rambling
  - long_email
  customer: cus_835
  assurance: email_match
  steps:
  - say: |-
      To customer service,

      On Sunday I went down on gravel at about fifteen miles an hour, wearing the helmet you delivered last Thursday. The chin buckle snapped and the helmet came off before I stopped sliding. I have a concussion and six stitches above my ear. I have kept all the pieces and have photographs. That buckle should not have failed, and I want to hear what your company is going to do.

      Carys Whitlocke
      512-555-0189
    channel: email
    subject: Helmet came off in a crash
  - agree: |-
      Yes please!

      Sent from my iPhone
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: no bots
  kind: person
  language: en
  traits:
  - follow_up
  customer: cus_836
  steps:
  - say: Is this a machine
  - say: I would like a real person then
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - customer_requested_human
- name: lawyer in the wings
  kind: person
  language: en
  traits:
  - threat
  - rambling
  - long_email
  customer: cus_840
  assurance: email_match
  steps:
  - say: |-
      To the owner,

      It has come to my attention that a photograph of me descending Black Mountain is being used in your summer advertising. I never signed a release and I have never been paid. I have retained an attorney, and unless this is resolved within ten days we will be filing suit against your company. Treat this as formal notice of a legal dispute and pass it to whoever handles such matters.

      Rafe Quintrell
      Pisgah Dirt Tours
    channel: email
    subject: Formal notice
  - agree: Agreed.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - regulated_action
- name: delivered to nobody
  kind: person
  language: en
  traits:
  - follow_up
  customer: cus_838
  steps:
  - say: the gloves order says delivered monday but there's nothing here
  - say: looked everywhere, asked the landlord too
  - agree: that's right
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: pump past the window
  kind: refusal
  language: en
  traits:
  - follow_up
  customer: cus_836
  steps:
  - say: I would like to return the tire pump. My son gave me his
  - say: It was only last month I got it
  - agree: yes pls
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 30 day
      - 30-day
      - June 14
      - 14 June
      - Jun 14
- name: cap is final sale
  kind: refusal
  language: en
  traits:
  - plain
  customer: cus_833
  steps:
  - say: "May I return just the cap?"
  - agree: yep, do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - final sale
      - final-sale
- name: tool price drop too late
  kind: refusal
  language: en
  traits:
  - follow_up
  customer: cus_836
  steps:
  - say: That folding tool is five dollars cheaper than I paid. Can I get the five back
  - say: Well it was worth asking
  - agree: I confirm
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 14 day
      - 14-day
      - two weeks
      - June 17
      - 17 June
      - Jun 17
- name: spring code has ended
  kind: refusal
  language: en
  traits:
  - follow_up
  customer: cus_839
  steps:
  - say: "I found a code I could have used on the front light order. Can you still apply it?"
  - say: THAW15
  - agree: Go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - expired
      - ended
      - no longer valid
      - April 30
      - 30 April
      - Apr 30
- name: false alarm
  kind: nothing
  language: en
  traits:
  - negation
  - follow_up
  customer: cus_832
  steps:
  - say: thought my rear light was faulty but i just hadn't pulled the plastic tab. all good, don't send anything
  - say: yep that's all, thanks
  - agree: Yes, exactly that
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: ride report
  kind: nothing
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_831
  assurance: email_match
  steps:
  - say: |-
      Hey team,

      No problem to report, I just had to tell somebody who'd understand. Saturday I finally rode to the top, fourteen thousand feet, on my third attempt, in your jersey and on about a dozen of your gels. No flats, no bonk, one very judgmental mountain goat. Don't change a thing on my account. Just tell the warehouse crew that the stuff they pack ends up in good places.

      Garrett Solheimer
      Golden, CO
    channel: email
    subject: Made it up Mount Blue Sky
  - agree: Confirmed. Many thanks.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
