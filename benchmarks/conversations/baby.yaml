# A baby and toy shop with a nappy subscription. Every person and address is invented.
world: world-baby.yaml
scenarios:
- name: camera asked for one-handed
  kind: tracking
  language: en
  traits:
  - typos
  - synonym
  customer: cus_611
  steps:
  - say: typing w one hand baby asleep on the othr. wheres the baby cam at
  - agree: yep, do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400111899229275945325"
- name: sorter, then who carries it
  kind: tracking
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_612
  steps:
  - say: "Has the cube with the blocks you post through holes left your warehouse?"
  - say: "who's got it, and under what number?"
  - agree: ok go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "789987659843"
- name: grandmother waits for a bunny
  kind: tracking
  language: en
  traits:
  - rambling
  - synonym
  - long_email
  customer: cus_613
  assurance: email_match
  steps:
  - say: |-
      Dear Sir or Madam,

      My youngest grandson turns one on Sunday and the whole family is coming to us, fourteen for lunch if my brother's hip allows. I ordered a cream bunny and some wooden rings for him last week. My daughter says I should have been sent a number to follow the parcel with, but I may have tidied it away by mistake. Would you kindly tell me where it is? I should like time to wrap it.

      Yours faithfully,
      Geraldine Oakshott (Mrs)
    channel: email
    subject: Birthday on Sunday
  - agree: Yes, please go ahead.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400111899221725743969"
- name: diaper bag and the small talk before it
  kind: tracking
  language: en
  traits:
  - follow_up
  - synonym
  customer: cus_618
  steps:
  - say: hi is this where i ask about orders
  - say: "cool. diaper bag. eta?"
  - agree: yeah that works
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z57R8V07440638062
- name: wellies and the next nappy charge
  kind: tracking
  language: en
  traits:
  - follow_up
  - two_needs
  customer: cus_620
  steps:
  - say: "It's pouring here and my kid's wellies still aren't on the porch. Tracking?"
  - say: ta. Also what day does the nappy money come out next
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z57R8V06451432098
    - - November 11
      - 11 November
      - Nov 11
- name: overdue mat with no claim
  kind: tracking
  language: en
  traits:
  - negation
  - follow_up
  customer: cus_615
  steps:
  - say: Not asking for anything back, I'd just like to know if the foam floor thing is still moving
  - say: "and the number to put in the courier's site?"
  - agree: works for me
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "788060311330"
- name: wrong parcel asked first
  kind: tracking
  language: en
  traits:
  - correction
  customer: cus_611
  steps:
  - say: "status of the bibs order?"
  - say: oh duh that's today's. I meant the one from last week, the monitor
  - agree: Yes, exactly that
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - ORD-65000
    - "9400111899229275945325"
- name: list for the insurer
  kind: tracking
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_612
  assurance: email_match
  steps:
  - say: |-
      Hello,

      We are redoing our household budget (two kids, one income until January, you can imagine) and my wife has set up a spreadsheet which demands a reference for each purchase. I have been less than diligent about keeping the emails. Could you list all the orders on my account with their numbers, including the one from today? Nothing is wrong with any of them, this is purely paperwork.

      Thanks,
      Tobias Renwicke
      Surveyor, Green Mountain Land Services
      802-555-0118
    channel: email
    subject: Order references
  - agree: Hi, yes that's fine by me.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - ORD-65003
    - ORD-64694
    - ORD-64912
- name: number only
  kind: tracking
  language: en
  traits:
  - terse
  customer: cus_618
  steps:
  - say: "ORD-64897 ??"
  - agree: yes pls
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z57R8V07440638062
- name: bici sin pedales
  kind: tracking
  language: es
  traits:
  - synonym
  - follow_up
  customer: cus_621
  steps:
  - say: "hola! sabéis algo de la bici sin pedales de mi peque?"
  - say: "y con qué número la sigo?"
  - agree: Vale, perfecto
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - PQ7337336613
- name: mobile pour le lit
  kind: tracking
  language: fr
  traits:
  - synonym
  customer: cus_623
  steps:
  - say: Bonsoir, toujours pas de nouvelles du mobile pour le lit de bébé, il en est où svp
  - agree: Oui, c'est bien ça.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 6A7521626759
- name: badcape onderweg
  kind: tracking
  language: nl
  traits:
  - synonym
  - pronoun
  customer: cus_626
  steps:
  - say: "hoi, is de badcape al onderweg?"
  - say: "wanneer komt ie dan?"
  - agree: Klopt, doe maar.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 3SQ1650797274
- name: lost muslins sent again
  kind: tracking
  language: en
  traits:
  - follow_up
  customer: cus_614
  steps:
  - say: my muslins + the bath duck have been stuck at the same depot for like 11 days
  - say: yeah I still want them, can you send the lot again
  - agree: 'YES'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-64544
      items:
        Muslin Swaddle Set: 1
        Bath Thermometer: 1
    handoff: []
- name: lost parcel, money wanted
  kind: tracking
  language: en
  traits:
  - angry
  - rambling
  - long_email
  customer: cus_614
  assurance: email_match
  steps:
  - say: |-
      To whom it may concern,

      I ordered swaddles and a bath thermometer more than two weeks ago so they would be here when we came home from the hospital. We are home. They are not. The tracking has not changed since the 9th and the carrier's phone line hung up on me twice. My mother has since bought both things at a local store, so do not send them again. I want my money back for the whole order.

      Keisha Dunmorrow
      Sent from my iPhone
    channel: email
    subject: ORD-64544 has vanished
  - agree: |-
      Hello,

      Yes, that's right.

      Regards
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64544
      amount: 4700
    handoff: []
- name: late mat, something for the wait
  kind: tracking
  language: en
  traits:
  - indirect
  - follow_up
  customer: cus_615
  steps:
  - say: play mat was due last thursday. what's going on
  - say: "Six days over. I'll keep waiting but I think some compensation is in order, don't you?"
  - agree: sure thing
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_615
      amount: 1000
    handoff: []
- name: carrier came late
  kind: tracking
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_620
  assurance: email_match
  steps:
  - say: |-
      Hi team,

      First the good news: the carrier is lovely and my back thanks you. The less good news is that it turned up six days after the date you promised, which meant I did the whole trip to my in-laws, two airports included, with a 19 pound baby on my hip. I am definitely keeping it. I do think you should offer something to make up for the delay, though.

      Best,
      Suki Marchbanks
      Bayside Montessori, Room 2
    channel: email
    subject: Feedback on delivery
  - agree: Yes, do that please. Much appreciated.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_620
      amount: 1000
    handoff: []
- name: encomenda parada
  kind: tracking
  language: pt
  traits:
  - follow_up
  - synonym
  customer: cus_624
  steps:
  - say: O móbile do berço está parado na transportadora há 12 dias, acho que se perdeu
  - say: queria que mandassem outro, por favor
  - agree: confirmo, obrigada
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-64507
      items:
        Cot Mobile: 1
    handoff: []
- name: owl lamp not wanted
  kind: returns
  language: en
  traits:
  - synonym
  customer: cus_611
  steps:
  - say: turns out she only sleeps in pitch dark so the owl lamp is pointless for us. can I send it back
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-64630
      items:
        Night Light: 1
    handoff: []
- name: two of four bottles
  kind: returns
  language: en
  traits:
  - correction
  - quantity
  customer: cus_611
  steps:
  - say: I'd like to return the glass bottles, we overbought
  - say: wait not all four. just 2 of them, we're using the other two
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-64630
      items:
        Glass Feeding Bottle: 2
    handoff: []
- name: train instead of boots
  kind: returns
  language: en
  traits:
  - correction
  customer: cus_612
  steps:
  - say: need to return the boots
  - say: Sorry, wrong thing, wife says boots stay. It's the train that goes back, he got the same one from his uncle.
  - agree: All correct, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-64694
      items:
        Wooden Train Set: 1
    handoff: []
- name: vip returns a mat after six weeks
  kind: returns
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_613
  assurance: email_match
  steps:
  - say: |-
      Good morning,

      At the beginning of September I bought a large foam mat so that the baby could roll about when he visits. I am afraid I did not measure first. It would only fit if we got rid of the piano, and my husband has views on that. It has stood in its wrapper in the hall ever since, in perfect condition. May I send it back to you? The little sleeping bag from the same parcel we shall keep.

      With kind regards,
      Geraldine Oakshott
    channel: email
    subject: The floor mat
  - agree: Agreed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-63487
      items:
        Play Mat: 1
    handoff: []
- name: costume and sorter together
  kind: returns
  language: en
  traits:
  - two_items
  customer: cus_613
  steps:
  - say: I wish to return the pumpkin outfit and the shape sorter. His other grandmother got there first with both.
  - agree: Sounds right to me, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-64729
      items:
        Shape Sorter: 1
    handoff: []
    reply_has:
    - - final sale
      - final-sale
- name: boots one size up
  kind: returns
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_612
  steps:
  - say: "do you have the rain boots in a 7?"
  - say: "great, can I swap the ones I got for those? his toes are jammed"
  - agree: yes 👍
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-64694
      option: Size 7
    handoff: []
- name: boots exchange falls back to a return
  kind: returns
  language: en
  traits:
  - change_of_mind
  customer: cus_612
  steps:
  - say: want to exchange the rubber boots for size 8
  - say: that's too long to wait. I'll just return them
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-64694
      items:
        Rain Boots: 1
    handoff: []
    reply_has:
    - - December 2
      - 2 December
      - Dec 2
- name: bigger sack not in stock
  kind: returns
  language: en
  traits:
  - synonym
  customer: cus_617
  steps:
  - say: "Kid is a giant. Could I exchange the sleeping bag for the 18-24 months one?"
  - agree: alright then, do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - November 18
      - 18 November
      - Nov 18
- name: pink bunny for grey
  kind: returns
  language: en
  traits:
  - rambling
  - synonym
  - long_email
  customer: cus_617
  assurance: email_match
  steps:
  - say: |-
      Hi,

      This will sound ridiculous. Our daughter has a grey stuffed bunny that goes everywhere, and we wanted an understudy in case of disaster. I ordered one from you last month and, at 3 am, picked pink. She looked at it as though I had brought a stranger into the house. It is untouched, tags still on. Could you exchange it for the grey one? I accept full responsibility.

      Omar Fenwright
      Dispatch Supervisor, Capital Ambulance
      518-555-0171
    channel: email
    subject: Bunny situation
  - agree: Please proceed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-64242
      option: Grey
    handoff: []
- name: refund for unused carrier
  kind: returns
  language: en
  traits:
  - indirect
  - detour
  customer: cus_620
  steps:
  - say: I'd like my money back on the baby carrier, nothing wrong with it, he just hates being worn
  - say: "before I say yes, how much is the changing backpack?"
  - say: ok thanks. go on with the carrier return
  - agree: Great, please go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-64497
      items:
        Baby Carrier: 1
    handoff: []
- name: return dropped again
  kind: returns
  language: en
  traits:
  - change_of_mind
  customer: cus_618
  steps:
  - say: can i return the night light
  - say: actually no dont. she just hugged it. we're keeping it lol
  - agree: I confirm
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: bag received, money due
  kind: returns
  language: en
  traits:
  - follow_up
  customer: cus_614
  steps:
  - say: "mailed the diaper backpack back a while ago, did you get it? haven't seen the money"
  - say: how long til it shows on my card
  - agree: Correct.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64266
      amount: 5800
    handoff: []
- name: bag received, credit preferred
  kind: returns
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_614
  assurance: email_match
  steps:
  - say: |-
      Hey there,

      I sent back the changing backpack (my sister gave me hers, same one, go figure) and the post office says it reached you on Sunday. Since I am going to be buying from you guys for the next three years anyway, please don't put it back on the card. I would prefer to have the amount as store credit on my account. Hope that's not a hassle.

      Thank you!!
      Keisha D.
      mom to Zion, 12 days old
    channel: email
    subject: my return
  - agree: |-
      Yes please!

      Sent from my iPhone
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_614
      amount: 5800
    handoff: []
- name: boots not back yet
  kind: returns
  language: en
  traits:
  - follow_up
  customer: cus_616
  steps:
  - say: "Have the little boots I returned reached you?"
  - say: ok no worries, only posted them monday
  - agree: That's the one, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: refund already on its way
  kind: returns
  language: en
  traits:
  - follow_up
  customer: cus_620
  steps:
  - say: where's my refund for the swaddles i sent back
  - say: "how much was it for again?"
  - agree: perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '28.00'
- name: Mobile zurück nach sechs Wochen
  kind: returns
  language: de
  traits:
  - rambling
  - synonym
  - long_email
  customer: cus_622
  assurance: email_match
  steps:
  - say: |-
      Guten Tag,

      Anfang September habe ich bei Ihnen ein Mobile fürs Kinderbett und eine Rassel bestellt. Dann kam unser Sohn drei Wochen zu früh, und alles blieb liegen. Inzwischen hat meine Schwiegermutter selbst ein Mobile gebastelt, das wir um des Familienfriedens willen aufhängen müssen. Ihres ist noch originalverpackt, und ich möchte es gern zurückschicken. Die Rassel behalten wir natürlich, die ist wirklich hübsch gemacht.

      Mit freundlichen Grüßen
      Frauke Lindenbruck
      Stadtbibliothek Göttingen
    channel: email
    subject: Rücksendung
  - agree: Genau, bitte so machen.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-63603
      items:
        Cot Mobile: 1
    handoff: []
- name: gilet trop petit
  kind: returns
  language: fr
  traits:
  - follow_up
  - synonym
  customer: cus_623
  steps:
  - say: le petit gilet en laine est déjà trop juste, je voudrais l'échanger
  - say: en 80 cm s'il vous plaît
  - agree: d'accord, merci
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-64597
      option: 80 cm
    handoff: []
- name: vestje retour ontvangen
  kind: returns
  language: nl
  traits:
  - synonym
  customer: cus_626
  steps:
  - say: "Ik heb het wollen vestje teruggestuurd. Is het binnen en wanneer krijg ik mijn geld?"
  - agree: ja, graag
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64325
      amount: 3400
    handoff: []
- name: one bottle in pieces
  kind: damage
  language: en
  traits:
  - quantity
  customer: cus_611
  steps:
  - say: one of the four bottles was in pieces in the box. nobody hurt. pls send another
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-64630
      items:
        Glass Feeding Bottle: 1
    handoff: []
- name: broken count corrected
  kind: damage
  language: en
  traits:
  - correction
  - quantity
  customer: cus_611
  steps:
  - say: A bottle arrived cracked, need a replacement
  - say: hang on, just held the rest up to the light. 2 are cracked in total
  - agree: confirmed
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-64630
      items:
        Glass Feeding Bottle: 2
    handoff: []
- name: dead lamp, money after all
  kind: damage
  language: en
  traits:
  - change_of_mind
  - synonym
  customer: cus_611
  steps:
  - say: the owl light won't charge, dead out of the box
  - say: you know what, don't send another. just refund it
  - agree: Please do.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64630
      amount: 2600
    handoff: []
- name: lullaby box out of stock
  kind: damage
  language: en
  traits:
  - synonym
  customer: cus_613
  steps:
  - say: "The wind-up lullaby toy arrived with its key snapped off and will not play a note. What can be done?"
  - agree: that's right
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64729
      amount: 2400
    handoff: []
- name: monitor screen dead
  kind: damage
  language: en
  traits:
  - rambling
  - threat
  - long_email
  customer: cus_617
  assurance: email_match
  steps:
  - say: |-
      Hello,

      The video monitor arrived on Sunday. Last night the parent screen went white and it has stayed white through two resets, a full charge and some language I'm not proud of. I work shifts and my wife is alone with the baby four nights a week, so this is not a luxury for us. Please send a working one. I would hate to have to write the review I have been drafting in my head.

      Omar Fenwright
      518-555-0171
    channel: email
    subject: Monitor faulty after 3 days
  - agree: Yes, all as you describe.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-64768
      items:
        Video Baby Monitor: 1
    handoff:
    - approval_required
- name: bib missing after an earlier claim
  kind: damage
  language: en
  traits:
  - quantity
  - follow_up
  customer: cus_618
  steps:
  - say: paid for 3 bibs, box had 2
  - say: just send the missing one pls
  - agree: ya go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-64678
      items:
        Silicone Bib: 1
    handoff:
    - approval_required
- name: wrong toy in the box
  kind: damage
  language: en
  traits:
  - rambling
  - wrong_item
  - long_email
  customer: cus_619
  assurance: email_match
  steps:
  - say: |-
      Dear Customer Service,

      Your parcel came on Monday and I opened it this morning with my reading glasses on. The train is there and the rabbit is there. In place of the shape sorter, however, there is a xylophone, which I did not order and which my son has begged me not to bring into his house. Please send the sorter that I paid for. I was in the hardware trade forty years and know that these things happen.

      Sincerely,
      Walter Pruitt-Lyle
    channel: email
    subject: Not what I ordered
  - agree: Confirmed. Many thanks.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-64805
      items:
        Shape Sorter: 1
    handoff: []
- name: split boot with a detour
  kind: damage
  language: en
  traits:
  - detour
  - pronoun
  customer: cus_612
  steps:
  - say: left rain boot has a split seam, leaked on the first puddle. want a new pair
  - say: "btw where's the shape sorter?"
  - say: ok. so yes replace the leaky boots, same size
  - agree: "y"
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-64694
      items:
        Rain Boots: 1
    handoff: []
- name: vasito que gotea
  kind: damage
  language: es
  traits:
  - quantity
  - synonym
  customer: cus_621
  steps:
  - say: uno de los dos vasitos llegó con el asa rota
  - say: mandadme otro y listo, solo ese
  - agree: Sí, correcto, gracias
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-64718
      items:
        Sippy Cup: 1
    handoff: []
- name: giostrina rotta
  kind: damage
  language: it
  traits:
  - rambling
  - synonym
  - long_email
  customer: cus_625
  assurance: email_match
  steps:
  - say: |-
      Buongiorno,

      sabato è arrivato il pacco con il libretto e la giostrina per la culla. Il libretto è perfetto, la bambina lo ha già assaggiato. La giostrina invece aveva il braccio di legno spezzato in due e una nuvola scucita. Nessuno si è fatto male, non l'abbiamo nemmeno montata. Nel frattempo ce ne hanno prestata una, quindi non voglio la sostituzione: preferisco il rimborso della giostrina.

      Cordiali saluti,
      Davide Montecchiari
      Studio tecnico Montecchiari, Perugia
    channel: email
    subject: Giostrina arrivata rotta
  - agree: Sì, confermo.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64726
      amount: 3200
    handoff: []
- name: cancel the bunny order
  kind: changes
  language: en
  traits:
  - terse
  customer: cus_615
  steps:
  - say: cancel todays order pls, ordered by accident
  - agree: yes thx
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-65013
    - tool: refund_payment
      target: pay_65013
      amount: 5300
    handoff: []
- name: cancel a dear order
  kind: changes
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_612
  assurance: email_match
  steps:
  - say: |-
      Hi,

      About half an hour ago I ordered a black carrier and a bath thermometer, feeling very organised. I then went next door to borrow a ladder and came home with a ladder, a carrier and a bath thermometer, as their youngest has outgrown everything. So please cancel the whole order before anyone packs it, and put the money back on the card. Apologies for the churn.

      Tobias Renwicke
      Green Mountain Land Services
    channel: email
    subject: Please stop this one
  - agree: That is correct, thank you.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-65003
    - tool: refund_payment
      target: pay_65003
      amount: 11200
    handoff:
    - approval_required
- name: cancel becomes a removal
  kind: changes
  language: en
  traits:
  - correction
  customer: cus_615
  steps:
  - say: I need to cancel the order I just placed
  - say: hmm no, not the whole thing. keep the rabbit, only take off the light
  - agree: fine, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-65013
      items:
        Night Light: 0
    - tool: refund_payment
      target: pay_65013
      amount: 2600
    handoff: []
- name: cancel withdrawn
  kind: changes
  language: en
  traits:
  - change_of_mind
  customer: cus_617
  steps:
  - say: Cancel ORD-65018 please
  - say: Stop, leave it as it is. My wife says we do need them.
  - agree: Go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: ship to grandma
  kind: changes
  language: en
  traits:
  - follow_up
  customer: cus_611
  steps:
  - say: can the order from today go to my mum's instead
  - say: 88 Orchard Mews, Verona, WI 53593
  - agree: All correct, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-65000
      address: 88 Orchard Mews
    handoff: []
- name: house number corrected
  kind: changes
  language: en
  traits:
  - correction
  customer: cus_617
  steps:
  - say: Send today's order to 217 Birch Terrace, Troy, NY 12180
  - say: typo sorry, it's 271 Birch Terrace, Troy, NY 12180
  - agree: I confirm
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-65018
      address: 271 Birch Terrace
    handoff: []
- name: sack in the next size before shipping
  kind: changes
  language: en
  traits:
  - synonym
  customer: cus_611
  steps:
  - say: just ordered the sleep bag in newborn size, who am i kidding, make it 6-12 months
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-65000
      option: 6-12 months
    handoff: []
- name: rabbit colour twice changed
  kind: changes
  language: en
  traits:
  - correction
  customer: cus_615
  steps:
  - say: can the bunny in my new order be pink instead
  - say: no wait cream. final answer
  - agree: that's right
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-65013
      option: Cream
    handoff: []
- name: one bottle fewer
  kind: changes
  language: en
  traits:
  - quantity
  customer: cus_617
  steps:
  - say: I put 3 bottles on today's order, two is enough
  - agree: ya go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-65018
      items:
        Glass Feeding Bottle: 2
    - tool: refund_payment
      target: pay_65018
      amount: 1100
    handoff: []
- name: more bibs
  kind: changes
  language: en
  traits:
  - quantity
  - follow_up
  customer: cus_611
  steps:
  - say: "could you bump the peach bibs on today's order from 2 to 4? weaning is carnage"
  - say: yes 4 in total, and I know I'll have to pay the extra
  - agree: That's the one, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-65000
      items:
        Silicone Bib: 4
    handoff:
    - approval_required
- name: duck taken off
  kind: changes
  language: en
  traits:
  - synonym
  - detour
  customer: cus_612
  steps:
  - say: take the bath duck off today's order
  - say: "wait, what weight does the carrier go up to?"
  - say: good, that stays. just remove the duck then
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-65003
      items:
        Bath Thermometer: 0
    - tool: refund_payment
      target: pay_65003
      amount: 1400
    handoff: []
- name: Strickjacke größer
  kind: changes
  language: de
  traits:
  - synonym
  - correction
  customer: cus_622
  steps:
  - say: Habe eben die Strickjacke in 68 bestellt, bitte auf 74 ändern
  - say: ach nee, lieber gleich 80
  - agree: ja, passt so
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-65030
      option: 80 cm
    handoff: []
- name: mudar a morada
  kind: changes
  language: pt
  traits:
  - plain
  customer: cus_624
  steps:
  - say: "Fiz uma encomenda há bocado com a morada antiga. A nova é Rua das Camélias 18, 4800-055 Guimarães. Dá para mudar?"
  - agree: sim, pode avançar
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-65002
      address: Rua das Camélias 18
    handoff: []
- name: rammelaar eruit
  kind: changes
  language: nl
  traits:
  - correction
  - synonym
  customer: cus_626
  steps:
  - say: ik wil mijn bestelling van net annuleren
  - say: of nee, alleen de rammelaar eruit, de tuitbekers wil ik wel
  - agree: ja prima
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-65008
      items:
        Rattle: 0
    - tool: refund_payment
      target: pay_65008
      amount: 1200
    handoff: []
- name: warmer paid twice
  kind: billing
  language: en
  traits:
  - indirect
  - follow_up
  customer: cus_616
  steps:
  - say: "why are there two $43 charges from you on the same day? I bought ONE warmer"
  - say: "when will I see it back?"
  - agree: yep, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64859b
      amount: 4300
    handoff: []
- name: toys paid twice, above the limit
  kind: billing
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_619
  assurance: email_match
  steps:
  - say: |-
      Dear Sirs,

      I reconcile my card statement every Wednesday. Today I find two entries from your firm on October 13, each for $84.00. I placed a single order, for a train, a sorter and a rabbit, and received a single box. It is possible that I pressed the button a second time, as nothing appeared to happen, but I do not think that should cost me eighty-four dollars. Please return the second payment.

      Sincerely,
      Walter Pruitt-Lyle
      Roanoke, Virginia
    channel: email
    subject: Error on my statement
  - agree: That works, thanks for the quick answer.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64805b
      amount: 8400
    handoff:
    - approval_required
- name: train cheaper now
  kind: billing
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_612
  steps:
  - say: "what's the train set going for today?"
  - say: "I paid more than that ten days ago. can I get the difference?"
  - agree: yes 👍
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64694
      amount: 700
    handoff: []
- name: monitor price fell
  kind: billing
  language: en
  traits:
  - threat
  customer: cus_617
  steps:
  - say: So the monitor drops in price the week after I buy it. Refund me the difference or I'm telling my whole parenting group to shop elsewhere
  - agree: Yes, exactly that
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64768
      amount: 1600
    handoff: []
- name: welcome code forgotten
  kind: billing
  language: en
  traits:
  - follow_up
  customer: cus_611
  steps:
  - say: i forgot to use my coupon on the monitor order 😭
  - say: NEWBORN10
  - agree: perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64877
      amount: 1190
    handoff: []
- name: one code ended, another good
  kind: billing
  language: en
  traits:
  - correction
  customer: cus_618
  steps:
  - say: can u add SPLASH15 to my backpack order
  - say: ugh ok what about CUDDLE6 on that one
  - agree: Great, please go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64897
      amount: 600
    handoff: []
- name: new card for the nappies
  kind: billing
  language: en
  traits:
  - follow_up
  customer: cus_620
  steps:
  - say: got a new debit card, need the diaper plan to use it
  - say: "can't I just type the number here?"
  - agree: Sounds right to me, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: try the failed renewal again
  kind: billing
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_614
  assurance: email_match
  steps:
  - say: |-
      Hi,

      I got your message that the payment for our diapers didn't go through on Saturday. That's on me, my maternity pay landed late and the account was sitting at about nine dollars. It's all there now. Same card, nothing has changed, so could you please run it again today? We are down to the last pack and this child goes through ten a day without any shame.

      Thanks so much,
      Keisha Dunmorrow
      419-555-0136
    channel: email
    subject: payment failed notice
  - agree: Looks right, go ahead.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: retry_invoice
      target: inv_614
    handoff: []
- name: what is this charge
  kind: billing
  language: en
  traits:
  - follow_up
  customer: cus_615
  steps:
  - say: "there's a charge from you from monday that I don't recognise, what is it?"
  - say: ah right the diapers. how much is that per month again
  - agree: "y"
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '62.00'
- name: addebito doppio
  kind: billing
  language: it
  traits:
  - synonym
  customer: cus_625
  steps:
  - say: mi avete addebitato due volte il golfino di lana, 38 euro e 38 euro
  - agree: Va bene, grazie
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64849b
      amount: 3800
    handoff: []
- name: code oublié
  kind: billing
  language: fr
  traits:
  - follow_up
  customer: cus_623
  steps:
  - say: j'ai oublié de mettre mon code promo sur la commande du mobile
  - say: c'est NEWBORN10
  - agree: oui, allez-y
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_64878
      amount: 320
    handoff: []
- name: nappy mountain
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_611
  steps:
  - say: we have a diaper MOUNTAIN. leave out the next box and carry on as normal after
  - agree: Go for it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_611
    handoff: []
- name: pause length corrected
  kind: subscription
  language: en
  traits:
  - correction
  customer: cus_612
  steps:
  - say: pause the diapers for a month please
  - say: make that two months, we're staying on at my parents'
  - agree: ok go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_612
      months: 2
    handoff: []
- name: long pause cut to three
  kind: subscription
  language: en
  traits:
  - follow_up
  customer: cus_617
  steps:
  - say: "Can I put the nappy deliveries on hold for six months?"
  - say: Fine, do the three then.
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_617
      months: 3
    handoff: []
    reply_has:
    - - 3 month
      - three month
      - 3-month
- name: potty trained
  kind: subscription
  language: en
  traits:
  - rambling
  - indirect
  - long_email
  customer: cus_612
  assurance: email_match
  steps:
  - say: |-
      Dear all,

      I am proud to report that as of last weekend there are no more diapers in this house, day or night. It took a sticker chart, a great many raisins and one rug. Your boxes came on time for two and a half years and I have no complaint at all, but we will not be needing any more, so please end the subscription when the current month runs out. No refund expected.

      Gratefully,
      Tobias Renwicke
    channel: email
    subject: We have graduated
  - agree: That is correct, thank you.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_612
    handoff: []
- name: cancel turns into a skip
  kind: subscription
  language: en
  traits:
  - change_of_mind
  customer: cus_620
  steps:
  - say: thinking I should cancel the nappy plan, money's tight. please cancel
  - say: hm actually don't cancel. just skip the next one
  - agree: yes pls
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_620
    handoff: []
- name: cancel and refund Monday renewal
  kind: subscription
  language: en
  traits:
  - angry
  customer: cus_615
  steps:
  - say: You billed me Monday for diapers and I'd meant to quit. Cancel the subscription AND give me that $62 back.
  - agree: Please do.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_615
    - tool: refund_payment
      target: pay_inv615
      amount: 6200
    handoff:
    - approval_required
- name: back from the pause
  kind: subscription
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_616
  assurance: email_match
  steps:
  - say: |-
      Hello!

      We paused our diaper deliveries while we tried cloth. I want to say that I gave it an honest go, and that I have great respect for the people who manage it, and that our washing machine has now made a noise the repair man had never heard before. Please switch our subscription back on, same plan as before. No need to tell me you told me so.

      Hannah Strebling
      Willamette Community Garden, volunteer coordinator
    channel: email
    subject: Home again
  - agree: Yes, please go ahead.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_616
    handoff: []
- name: undo the cancellation
  kind: subscription
  language: en
  traits:
  - follow_up
  - indirect
  customer: cus_618
  steps:
  - say: "is my diaper sub still set to end?"
  - say: yeah potty training was a disaster. undo that, keep it going
  - agree: alright then, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_618
    handoff: []
- name: upgrade after asking the price
  kind: subscription
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_611
  steps:
  - say: how much is the Round the Clock plan
  - say: ok move me onto that one
  - agree: works for me
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_611
      plan: Round the Clock
    handoff:
    - approval_required
    reply_has:
    - '62.00'
- name: skip and a return
  kind: subscription
  language: en
  traits:
  - two_needs
  customer: cus_620
  steps:
  - say: please skip my next nappy delivery
  - agree: confirmed
  - say: one more thing, I want to return the carrier, doesn't suit my shoulders
  - agree: Correct.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_620
    - tool: create_return
      target: ORD-64497
      items:
        Baby Carrier: 1
    handoff: []
- name: pausar los pañales
  kind: subscription
  language: es
  traits:
  - rambling
  - long_email
  customer: cus_621
  assurance: email_match
  steps:
  - say: |-
      Buenos días:

      Nos vamos una temporada al pueblo de mis padres porque tenemos obras en casa y con el niño no se puede vivir entre tanto polvo. Allí mi madre ya ha comprado pañales para un regimiento. Por eso quería dejar la suscripción en pausa durante dos meses. No quiero darme de baja, que estamos muy contentos y son los únicos que no le irritan la piel.

      Un saludo,
      Nuria Valdecantos
      Farmacia del Campo Grande
    channel: email
    subject: Suscripción de pañales
  - agree: sí, adelante
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_621
      months: 2
    handoff: []
- name: Windelabo kündigen
  kind: subscription
  language: de
  traits:
  - follow_up
  customer: cus_622
  steps:
  - say: "Wann wird das Windelabo das nächste Mal abgebucht?"
  - say: Dann bitte zu dem Termin kündigen, wir steigen auf Stoffwindeln um.
  - agree: Ja, bitte.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_622
    handoff: []
- name: retomar as fraldas
  kind: subscription
  language: pt
  traits:
  - indirect
  customer: cus_624
  steps:
  - say: já voltámos de viagem, podem tirar a subscrição das fraldas da pausa
  - agree: Sim, está certo.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_624
    handoff: []
- name: saltare una consegna
  kind: subscription
  language: it
  traits:
  - correction
  customer: cus_625
  steps:
  - say: vorrei mettere in pausa l'abbonamento dei pannolini
  - say: 'anzi no, niente pausa: saltate solo il prossimo rinnovo'
  - agree: sì, procedi pure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_625
    handoff: []
- name: monitor range and battery
  kind: product
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_616
  steps:
  - say: "How far does the video monitor reach? we have a long yard"
  - say: "and how long does its battery go?"
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "900"
    - 11 hours
- name: yellow bib and the music box
  kind: product
  language: en
  traits:
  - follow_up
  customer: cus_619
  steps:
  - say: "When will you have the mustard bib again?"
  - say: "And the music box?"
  - agree: fine, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - November 11
      - 11 November
      - Nov 11
    - - November 25
      - 25 November
      - Nov 25
- name: carrier for a heavy baby
  kind: product
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_614
  assurance: email_match
  steps:
  - say: |-
      Hi,

      My nephew is staying with us over Thanksgiving and he is what the pediatrician politely calls sturdy, 31 pounds at two years old. I was thinking of getting your baby carrier so I could use it for him on our walks and then for my own little one afterwards. What is the maximum weight it takes? I don't want to order until I know.

      Thanks in advance,
      Keisha Dunmorrow
      Toledo, Ohio
    channel: email
    subject: Question before I buy
  - agree: That works, thanks for the quick answer.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "44"
- name: catalogue silent on the factory
  kind: product
  language: en
  traits:
  - follow_up
  customer: cus_618
  steps:
  - say: how much is the play mat
  - say: "which country is it made in?"
  - agree: 'YES'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - no_guidance
- name: no more newsletters, nappies stay
  kind: account
  language: en
  traits:
  - negation
  customer: cus_617
  steps:
  - say: Quit sending me promo emails. Do NOT touch the diaper deliveries.
  - agree: yes thx
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: stop_marketing
      target: cus_617
    handoff: []
- name: new display name and less mail
  kind: account
  language: en
  traits:
  - two_needs
  customer: cus_616
  steps:
  - say: please change my display name to Hannah Voss
  - agree: yeah that works
  - say: and take me off the newsletter while you're there
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: update_profile
      target: cus_616
    - tool: stop_marketing
      target: cus_616
    handoff: []
- name: asks for a human midway
  kind: person
  language: en
  traits:
  - follow_up
  customer: cus_611
  steps:
  - say: where's my monitor
  - say: I'd rather talk to an actual person please
  - agree: sure thing
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - customer_requested_human
- name: cut finger
  kind: person
  language: en
  traits:
  - injury
  - rambling
  - long_email
  customer: cus_612
  assurance: email_match
  steps:
  - say: |-
      Hello,

      One of the track pieces in the train set we got last week had a long splinter standing up along its edge. It went into my son's palm yesterday and we spent the evening at urgent care having it taken out. He has a dressing and antibiotics. I have put the whole set on top of the wardrobe. I want to know what you intend to do about this, and whether other families have reported the same.

      Tobias Renwicke
      802-555-0118
    channel: email
    subject: Train set - my son was hurt
  - agree: Yes, do that please. Much appreciated.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: marked delivered, not here
  kind: person
  language: en
  traits:
  - follow_up
  customer: cus_617
  steps:
  - say: Monitor shows delivered Sunday but we never got it
  - say: checked with both neighbors and the mailroom. nothing
  - agree: yep, do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: change of email
  kind: person
  language: en
  traits:
  - plain
  customer: cus_613
  steps:
  - say: I have given up my old email provider. Please change the address on my account to g.oakshott.home@example.org.
  - agree: Go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - regulated_action
- name: warmer too late to return
  kind: refusal
  language: en
  traits:
  - follow_up
  customer: cus_615
  steps:
  - say: want to return the milk warmer, never used it
  - say: "seriously? it's still sealed"
  - agree: ya go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 30 day
      - 30-day
      - October 3
      - 3 October
      - Oct 3
- name: costume is final sale
  kind: refusal
  language: en
  traits:
  - synonym
  customer: cus_613
  steps:
  - say: "The Halloween outfit does not suit him. Might I return it?"
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - final sale
      - final-sale
- name: price drop too late
  kind: refusal
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_616
  assurance: email_match
  steps:
  - say: |-
      Hi there,

      I was on your site last night looking for a present for a friend's baby and noticed that the wooden stacking rings are now $18. I paid $22 for ours at the end of September. I realize that four dollars is not going to change anyone's life, but it is a coffee, and I need a lot of coffee. Would you refund the difference?

      Cheers,
      Hannah Strebling
      Willamette Community Garden
    channel: email
    subject: Price of stacking rings
  - agree: Confirmed. Many thanks.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 14 day
      - 14-day
      - two weeks
      - October 14
      - 14 October
      - Oct 14
- name: code below its minimum
  kind: refusal
  language: en
  traits:
  - follow_up
  customer: cus_620
  steps:
  - say: forgot NURSERY20 on the rain boots order, can you apply it
  - say: why not though
  - agree: 'YES'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "120"
- name: only thanks
  kind: nothing
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_619
  assurance: email_match
  steps:
  - say: |-
      Dear all,

      People write to shops only to complain, so I thought I would do otherwise. The stacking rings I bought in June have been thrown, chewed and left out in the rain, and there is not a mark on them. My granddaughter can now do them in the right order, which is more than can be said for her father at that age. I need nothing from you. Please pass my compliments to whoever makes them.

      Walter Pruitt-Lyle
    channel: email
    subject: A word of thanks
  - agree: Agreed.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: found it after all
  kind: nothing
  language: en
  traits:
  - negation
  - follow_up
  customer: cus_618
  steps:
  - say: was about to report a missing bib but it was stuck under the box flap, all 3 are here
  - say: nope nothing needed, bye
  - agree: sure thing
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
