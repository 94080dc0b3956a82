# A cosmetics and hair care shop with a monthly box. Every person and address is invented.
world: world-beauty.yaml
scenarios:
- name: blow dryer on the way
  kind: tracking
  language: en
  traits:
  - synonym
  - follow_up
  customer: cus_721
  steps:
  - say: "Hey y'all, been air drying for a week and it is not a look. Where's my blow dryer?"
  - say: is there a number I can stalk it with
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z57R8V03934677599
- name: wash day depends on it
  kind: tracking
  language: en
  traits:
  - split
  - slang
  customer: cus_722
  steps:
  - say:
    - heyyy
    - so wash day is saturday
    - "n my curl stuff still isnt here, tracking??"
  - agree: yes 👍
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400111899223795570585"
- name: sunscreen before a trip
  kind: tracking
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_725
  assurance: email_match
  steps:
  - say: |-
      Hi,

      I leave for Kochi next Tuesday for my cousin's wedding, five days of events and most of them outdoors. On Sunday I ordered your zinc sunblock because it is the only one that doesn't turn me grey in photographs. I placed another order today, but that one is in no hurry. Could you send me the tracking details for the sunblock so I know whether to panic?

      Warm regards,
      Anjali Westerbrook, PharmD
      Triangle Compounding Pharmacy
    channel: email
    subject: "Will it make it before I fly?"
  - agree: Please proceed.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z57R8V08371459544
- name: eye colours, then the new order
  kind: tracking
  language: en
  traits:
  - follow_up
  - synonym
  customer: cus_727
  steps:
  - say: wheres the eyeshadow i ordered
  - say: n the lipstick one from today, whats that order number
  - agree: "y"
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400111899225082844075"
    - ORD-76016
- name: dropper bottle by description
  kind: tracking
  language: en
  traits:
  - description
  - pronoun
  customer: cus_728
  steps:
  - say: "I am waiting on the little dropper bottle, the vitamin one. Has it been mailed?"
  - say: "And what day should I look out for it?"
  - agree: that's right
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "782682178057"
- name: brushes overdue, only wants the number
  kind: tracking
  language: en
  traits:
  - angry
  - follow_up
  customer: cus_726
  steps:
  - say: Brushes. Due Friday. It is now Wednesday. Where are they.
  - say: Which carrier. I'll ring them myself.
  - agree: Please do.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "782642834681"
- name: dryer tracking from the salon
  kind: tracking
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_729
  assurance: email_match
  steps:
  - say: |-
      Morning,

      I rent a chair at a salon downtown and my old dryer started smelling of toast last week, hence this order. I have been borrowing one from the stylist next to me and her patience is visibly running out. Our building locks the lobby at five, so I need to know which day to have somebody at the door. Can you give me the carrier and tracking number?

      Theo Nakashiro
      Cuts by Theo | Tue-Sat
      425-555-0162
    channel: email
    subject: ORD-75838
  - agree: |-
      Yes please!

      Sent from my iPhone
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "782114180442"
- name: no confirmation mail
  kind: tracking
  language: en
  traits:
  - follow_up
  customer: cus_730
  steps:
  - say: ordered brushes and spf like 30 mins ago, no confirmation email. did it go through
  - say: 'k whats the order #'
  - agree: Great, please go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - ORD-76026
- name: purchase history
  kind: tracking
  language: en
  traits:
  - plain
  customer: cus_723
  steps:
  - say: Please list every order I have placed with you this year, with its number.
  - agree: Go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - ORD-74331
    - ORD-76006
    - ORD-75821
- name: Lockenstab unterwegs
  kind: tracking
  language: de
  traits:
  - synonym
  - pronoun
  customer: cus_733
  steps:
  - say: "Moin, wo steckt denn mein Lockenstab?"
  - say: "hat der auch ne Sendungsnummer?"
  - agree: ja, passt so
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - JJD007153880730
- name: spazzola in viaggio
  kind: tracking
  language: it
  traits:
  - synonym
  customer: cus_736
  steps:
  - say: "ciao, la spazzola che ho ordinato domenica è partita? vorrei seguirla"
  - agree: Va bene, grazie
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - BRT8694929994
- name: beard oil lost
  kind: tracking
  language: en
  traits:
  - follow_up
  customer: cus_724
  steps:
  - say: Beard oil hasn't had a scan in nine days man
  - say: just ship it again, both bottles
  - agree: I confirm
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-75605
      items:
        Beard Oil: 2
    handoff: []
- name: lost lippy, refund instead
  kind: tracking
  language: en
  traits:
  - change_of_mind
  - synonym
  customer: cus_731
  steps:
  - say: my lippy and nail varnish never came, tracking's been frozen since the 12th. can you resend
  - say: on second thought the party's been and gone. refund the order instead
  - agree: yeah that works
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75594
      amount: 3400
    handoff: []
- name: brushes late, goodwill asked
  kind: tracking
  language: en
  traits:
  - rambling
  - threat
  - long_email
  customer: cus_726
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I do the makeup for our community theater and ordered a set of brushes in good time for dress rehearsal. They were promised for last Friday. They are still crawling across the country, and on Monday I aged an entire cast of Our Town with a kitchen sponge. I still want the brushes. I also expect to be compensated for the delay, or I shall be mentioning you in the program, and not under Thanks.

      Roz Kettleborough
      Forks Players, hair and makeup
    channel: email
    subject: Five days late and counting
  - agree: That is correct, thank you.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_726
      amount: 1000
    handoff: []
- name: a week late, already here
  kind: tracking
  language: en
  traits:
  - follow_up
  - indirect
  customer: cus_730
  steps:
  - say: so my foundation finally showed up friday, a full week after it was meant to
  - say: "do i get anything for that? like a credit?"
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_730
      amount: 1000
    handoff: []
- name: nachtcrème te laat
  kind: tracking
  language: nl
  traits:
  - follow_up
  - synonym
  customer: cus_737
  steps:
  - say: Mijn nachtcrème had er vorige week donderdag al moeten zijn.
  - say: "Ik wacht wel, maar krijg ik een compensatie voor de vertraging?"
  - agree: ja, graag
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_737
      amount: 1000
    handoff: []
- name: foundation a shade darker
  kind: returns
  language: en
  traits:
  - follow_up
  - indirect
  customer: cus_721
  steps:
  - say: "The foundation makes me look like I've seen a ghost. Can I trade it for another shade?"
  - say: Honey
  - agree: yes pls
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-75659
      option: Honey
    handoff: []
- name: shade out of stock, another taken
  kind: returns
  language: en
  traits:
  - correction
  customer: cus_730
  steps:
  - say: can i exchange my foundation for Almond
  - say: boo. beige then
  - agree: yes thx
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-75529
      option: Beige
    handoff: []
    reply_has:
    - - April 18
      - 18 April
      - Apr 18
- name: flat iron unwanted
  kind: returns
  language: en
  traits:
  - synonym
  - rambling
  - long_email
  customer: cus_723
  assurance: email_match
  steps:
  - say: |-
      Good afternoon,

      The flat iron was delivered on Monday and is, I am sure, excellent. Yesterday, however, in a moment of either clarity or madness, I allowed my hairdresser to give me a pixie cut, and there is now nothing left to straighten. The box has not been opened. Kindly arrange for its return. Please leave the order I placed today exactly as it is.

      Yours,
      Vivienne Castellmore
      Castellmore Fine Art | By appointment
    channel: email
    subject: Return request
  - agree: Yes, please go ahead.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-75821
      items:
        Ceramic Straightener: 1
    handoff: []
- name: vip mirror on day fifty
  kind: returns
  language: en
  traits:
  - follow_up
  - description
  customer: cus_723
  steps:
  - say: That magnifying contraption with the lights shows me rather more than I care to know.
  - say: I should like to send it back, yes.
  - agree: That's the one, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-74331
      items:
        Lighted Mirror: 1
    handoff: []
- name: one serum of two
  kind: returns
  language: en
  traits:
  - quantity
  customer: cus_725
  steps:
  - say: Bought two serums, only need one. I'd like to return the unopened bottle.
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-75639
      items:
        Vitamin C Serum: 1
    handoff: []
- name: return grows by one item
  kind: returns
  language: en
  traits:
  - correction
  customer: cus_727
  steps:
  - say: wanna return the shampoo, dont love the smell
  - say: oh and the conditioner too, same return
  - agree: sure thing
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-75707
      items:
        Argan Shampoo: 1
        Repair Conditioner: 1
    handoff: []
- name: palette and glitter
  kind: returns
  language: en
  traits:
  - two_items
  customer: cus_722
  steps:
  - say: returning the palette and the glitter kit, not my vibe
  - agree: perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-75725
      items:
        Eyeshadow Palette: 1
    handoff: []
    reply_has:
    - - final sale
      - final-sale
- name: return becomes an exchange
  kind: returns
  language: en
  traits:
  - change_of_mind
  customer: cus_731
  steps:
  - say: I'd like to send back the brown mascara, too subtle
  - say: "oh could I have it in black instead of returning? do that"
  - agree: 'YES'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-75750
      option: Black
    handoff: []
- name: perfume gift declined
  kind: returns
  language: en
  traits:
  - rambling
  - indirect
  - long_email
  customer: cus_724
  assurance: email_match
  steps:
  - say: |-
      Hi,

      I bought the fig perfume last week for my girlfriend's birthday. I won't go into it, but there is no longer a birthday I am invited to. The bottle is still in its cellophane and I would rather not keep looking at it on the dresser. There is nothing wrong with the product. What do I need to do to send it back? Please get that started for me.

      Marcus Thibodel
      Acadiana HVAC, Service Tech
      337-555-0109
    channel: email
    subject: perfume
  - agree: That works, thanks for the quick answer.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-75761
      items:
        Fig Perfume: 1
    handoff: []
- name: sleep cap with a detour
  kind: returns
  language: en
  traits:
  - detour
  - synonym
  customer: cus_730
  steps:
  - say: id like to exchange the sleep cap for the green one
  - say: oh wait also when does my box renew
  - say: cool. ok yes the cap, emerald
  - agree: yep, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-75529
      option: Emerald
    handoff: []
- name: palette received
  kind: returns
  language: en
  traits:
  - follow_up
  customer: cus_726
  steps:
  - say: "Did the eyeshadow I sent back arrive? I've had no refund."
  - say: "And how long does that take to land?"
  - agree: All correct, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75364
      amount: 4200
    handoff: []
- name: mirror back, credit wanted
  kind: returns
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_731
  assurance: email_match
  steps:
  - say: |-
      Hello there,

      According to my receipt from the shipping store, the light-up mirror I returned was signed for at your warehouse on the 19th. I haven't heard anything since. I have my eye on about six other things on your site, so instead of sending the money to my bank, could you give it to me as shop credit? It will only come straight back to you in any case.

      Many thanks,
      Imogen Sallowby
      Ski school office, Powder Basin
    channel: email
    subject: Returned mirror
  - agree: Hi, yes that's fine by me.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_731
      amount: 5400
    handoff: []
- name: dryer return still open
  kind: returns
  language: en
  traits:
  - follow_up
  customer: cus_728
  steps:
  - say: "Has my returned hair dryer been checked in yet?"
  - say: All right. I'll ask again next week.
  - agree: ok go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: keeps the brushes
  kind: returns
  language: en
  traits:
  - change_of_mind
  customer: cus_731
  steps:
  - say: Start a return for the brush set please
  - say: No, scrap that, my daughter has already claimed them. No return.
  - agree: Sounds right to me, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: colorete en otro tono
  kind: returns
  language: es
  traits:
  - synonym
  - follow_up
  customer: cus_732
  steps:
  - say: "el colorete me queda muy naranja, ¿lo puedo cambiar por otro tono?"
  - say: el rosa, Rose creo que se llama
  - agree: sí, adelante
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-75751
      option: Rose
    handoff: []
- name: modelador devolvido
  kind: returns
  language: pt
  traits:
  - rambling
  - synonym
  - long_email
  customer: cus_735
  assurance: email_match
  steps:
  - say: |-
      Boa tarde,

      Em fevereiro comprei-vos um modelador de caracóis, a pensar no casamento da minha irmã. Afinal ela contratou uma cabeleireira para todas nós e o aparelho nem chegou a sair da caixa. Sei que já passou mais de um mês, mas andei numa correria com a festa e só agora tive tempo de vos escrever. Gostaria de o devolver, se fizerem o favor.

      Com os melhores cumprimentos,
      Mafalda Quintanheira
      Turismo Rural Monte da Fonte
    channel: email
    subject: Devolução
  - agree: Sim, está certo.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-74642
      items:
        Curling Wand: 1
    handoff: []
- name: concealer terug
  kind: returns
  language: nl
  traits:
  - correction
  customer: cus_737
  steps:
  - say: ik wil het micellair water retourneren
  - say: sorry, vergissing, die hou ik. De concealer moet terug
  - agree: ja prima
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-75669
      items:
        Concealer: 1
    handoff: []
- name: shattered eyeshadow
  kind: damage
  language: en
  traits:
  - slang
  customer: cus_722
  steps:
  - say: my palette came SHATTERED 💀 like its just dust. need a new one
  - agree: Yes, exactly that
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-75725
      items:
        Eyeshadow Palette: 1
    handoff: []
- name: two polishes leaked
  kind: damage
  language: en
  traits:
  - quantity
  - follow_up
  customer: cus_721
  steps:
  - say: Two of my three red nail polishes leaked all over the box
  - say: Replacements are fine, hon. Just the two.
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-75659
      items:
        Nail Polish: 2
    handoff: []
- name: dried mask out of stock
  kind: damage
  language: en
  traits:
  - follow_up
  customer: cus_725
  steps:
  - say: The clay mask was unsealed and dried solid when it arrived.
  - say: If you have none left then refund it.
  - agree: ya go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75639
      amount: 2400
    handoff: []
- name: straightener will not heat
  kind: damage
  language: en
  traits:
  - synonym
  customer: cus_723
  steps:
  - say: The new flat iron lights up but stays stone cold. Do send one that works.
  - agree: fine, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-75821
      items:
        Ceramic Straightener: 1
    handoff:
    - approval_required
- name: conditioner not in the box
  kind: damage
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_727
  assurance: email_match
  steps:
  - say: |-
      hi,

      so i finally opened my order from last week (midterms, sorry) and the shampoo and mirror are there but theres no conditioner. its printed on the packing slip with a little check mark and everything. i shook out all the paper twice and asked my roommate, who steals things but admits it. can you send it out please? my hair is basically hay at this point

      thanks!
      camila draycott
      class of 2029, biology
    channel: email
    subject: missing item
  - agree: Agreed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-75707
      items:
        Repair Conditioner: 1
    handoff: []
- name: cracked mirror, money back
  kind: damage
  language: en
  traits:
  - change_of_mind
  customer: cus_727
  steps:
  - say: mirror has a crack right across it, came like that. replace pls
  - say: actually i'd rather just have the money for it
  - agree: Correct.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75707
      amount: 5400
    handoff: []
- name: second claim this quarter
  kind: damage
  language: en
  traits:
  - follow_up
  customer: cus_729
  steps:
  - say: Curl cream jar arrived split down the side.
  - say: Another jar please. Second time something's come broken, btw.
  - agree: alright then, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-75805
      items:
        Curl Cream: 1
    handoff:
    - approval_required
- name: wrong mascara sent
  kind: damage
  language: en
  traits:
  - wrong_item
  - detour
  customer: cus_731
  steps:
  - say: I ordered brown mascara and you sent a lip gloss. Please send the mascara.
  - say: "Unrelated, how much is the sunscreen?"
  - say: Thanks. Back to the mascara, yes I want it sent.
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-75750
      items:
        Volume Mascara: 1
    handoff: []
- name: which thing broke
  kind: damage
  language: en
  traits:
  - correction
  customer: cus_721
  steps:
  - say: my mascara arrived broken, I want a refund for it
  - say: Lord, I said mascara. I meant the FOUNDATION, the pump is snapped. Mascara's fine. Refund the foundation.
  - agree: confirmed
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75659
      amount: 3400
    handoff: []
- name: brosse cassée
  kind: damage
  language: fr
  traits:
  - rambling
  - synonym
  - long_email
  customer: cus_734
  assurance: email_match
  steps:
  - say: |-
      Madame, Monsieur,

      J'ai bien reçu mon colis jeudi dernier. Le blush est ravissant, rien à dire. En revanche, la brosse à cheveux avait le manche fendu sur toute la longueur et plusieurs picots traînaient au fond du carton, qui semblait avoir servi de ballon. Je ne souhaite pas de remboursement, j'aimerais simplement en recevoir une en bon état. Je vous remercie par avance.

      Bien cordialement,
      Apolline Verdurier
      Orthophoniste, Dijon
    channel: email
    subject: Brosse abîmée à la réception
  - agree: d'accord, merci
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-75694
      items:
        Paddle Hairbrush: 1
    handoff: []
- name: eine Handcreme fehlt
  kind: damage
  language: de
  traits:
  - quantity
  - synonym
  customer: cus_733
  steps:
  - say: Zwei Handcremes bezahlt, nur eine war im Paket. Bitte die fehlende nachschicken.
  - agree: Genau, bitte so machen.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-75754
      items:
        Hand Balm: 1
    handoff: []
- name: impulse order cancelled
  kind: changes
  language: en
  traits:
  - indirect
  customer: cus_727
  steps:
  - say: just checked my bank balance lol. that order i just made needs to not happen
  - agree: works for me
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-76016
    - tool: refund_payment
      target: pay_76016
      amount: 4200
    handoff: []
- name: large order cancelled
  kind: changes
  language: en
  traits:
  - follow_up
  customer: cus_723
  steps:
  - say: "Has this afternoon's order, the scent and the serums, gone out yet?"
  - say: Good. Then cancel it, please, all of it.
  - agree: perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-76006
    - tool: refund_payment
      target: pay_76006
      amount: 14200
    handoff:
    - approval_required
- name: cancel by mail
  kind: changes
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_730
  assurance: email_match
  steps:
  - say: |-
      Hi there,

      My thirteen year old has just confessed that she used my laptop, where I was apparently still logged in, to order herself makeup brushes and a sunscreen she saw in a video. I admire the sunscreen part. She is nevertheless going to learn about asking first. Please cancel the order in full before it ships. My monthly box is mine and stays as it is.

      Thanks,
      Shauna McElvery
      Payroll, Merrimack Tool & Die
    channel: email
    subject: Cancel ORD-76026
  - agree: Yes, do that please. Much appreciated.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-76026
    - tool: refund_payment
      target: pay_76026
      amount: 7200
    handoff: []
- name: deliver to the office
  kind: changes
  language: en
  traits:
  - follow_up
  customer: cus_725
  steps:
  - say: "Can I still change where today's order is going?"
  - say: 'My work: 4100 Weston Parkway, Suite 210, Cary, NC 27513'
  - agree: yeah that works
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-76010
      address: 4100 Weston Parkway
    handoff: []
- name: a different address after all
  kind: changes
  language: en
  traits:
  - correction
  customer: cus_721
  steps:
  - say: send my shampoo order to 15 Broad Street, Athens, GA 30601
  - say: No wait, nobody's there Fridays. Use 62 Dogwood Circle, Watkinsville, GA 30677
  - agree: sure thing
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-76002
      address: 62 Dogwood Circle
    handoff: []
- name: lip shade before shipping
  kind: changes
  language: en
  traits:
  - correction
  customer: cus_727
  steps:
  - say: change the lipstick i just ordered to brick
  - say: nooo plum. plum plum plum
  - agree: Great, please go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-76016
      option: Plum
    handoff: []
- name: foundation shade by mail
  kind: changes
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_725
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I placed an order a few minutes ago which includes a foundation meant for my mother, and out of habit I chose my own shade, Honey. She wears Espresso. She would never say a word about it, she would simply keep it in a drawer for ten years and think about it. Could you switch the shade before it is packed? Everything else in the order is right.

      Thank you,
      Anjali Westerbrook
    channel: email
    subject: Wrong shade on today's order
  - agree: Looks right, go ahead.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-76010
      option: Espresso
    handoff: []
- name: one shampoo is plenty
  kind: changes
  language: en
  traits:
  - correction
  - quantity
  customer: cus_721
  steps:
  - say: take the shampoo off the order I just placed
  - say: not both! leave me one bottle
  - agree: yep, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-76002
      items:
        Argan Shampoo: 1
    - tool: refund_payment
      target: pay_76002
      amount: 1600
    handoff: []
- name: a second conditioner
  kind: changes
  language: en
  traits:
  - quantity
  customer: cus_721
  steps:
  - say: Make it two conditioners on today's order instead of one, so they match the shampoos
  - agree: All correct, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-76002
      items:
        Repair Conditioner: 2
    handoff:
    - approval_required
- name: remove and redirect
  kind: changes
  language: en
  traits:
  - two_needs
  customer: cus_725
  steps:
  - say: Please remove the bonnet from today's order
  - agree: 'yes'
  - say: And ship the rest to 19 Ashgrove Place, Apex, NC 27502
  - agree: yes thx
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-76010
      items:
        Satin Bonnet: 0
    - tool: refund_payment
      target: pay_76010
      amount: 1400
    - tool: change_address
      target: ORD-76010
      address: 19 Ashgrove Place
    handoff: []
- name: anular el rizador
  kind: changes
  language: es
  traits:
  - synonym
  customer: cus_732
  steps:
  - say: Anulad el pedido del rizador y la crema de manos que acabo de hacer, porfa, me he precipitado
  - agree: Sí, correcto, gracias
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-76000
    - tool: refund_payment
      target: pay_76000
      amount: 7000
    handoff: []
- name: anticernes plus foncé
  kind: changes
  language: fr
  traits:
  - synonym
  - follow_up
  customer: cus_734
  steps:
  - say: je me suis trompée de teinte pour l'anticernes commandé à l'instant
  - say: Medium à la place de Light
  - agree: Oui, c'est bien ça.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-76003
      option: Medium
    handoff: []
- name: una crema mani in meno
  kind: changes
  language: it
  traits:
  - quantity
  - correction
  customer: cus_736
  steps:
  - say: nell'ordine di oggi ho messo 3 creme mani, toglietene una
  - say: scusate, toglietene due, me ne basta una sola
  - agree: sì, procedi pure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-76008
      items:
        Hand Balm: 1
    - tool: refund_payment
      target: pay_76008
      amount: 2200
    handoff: []
- name: perfume charged twice
  kind: billing
  language: en
  traits:
  - terse
  customer: cus_724
  steps:
  - say: 66 bucks twice for one bottle of perfume. fix it
  - agree: Sounds right to me, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75761b
      amount: 6600
    handoff: []
- name: dryer charged twice
  kind: billing
  language: en
  traits:
  - follow_up
  customer: cus_729
  steps:
  - say: My bookkeeping app flagged two identical payments to you last Thursday
  - say: Yeah, the dryer. Only ordered one. I need the extra back.
  - agree: Please do.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75838b
      amount: 10900
    handoff:
    - approval_required
- name: two serums cheaper now
  kind: billing
  language: en
  traits:
  - rambling
  - quantity
  - long_email
  customer: cus_725
  assurance: email_match
  steps:
  - say: |-
      Dear team,

      On March 10 I bought two bottles of the vitamin C serum. This morning your own newsletter cheerfully informed me that it now costs less, which was a bold thing to send to someone who had just stocked up. I am keeping both and I like the product. Would you please refund the difference on the two bottles? I make it about fifteen dollars, but do check.

      Regards,
      Anjali Westerbrook, PharmD
    channel: email
    subject: Price change on the vitamin C
  - agree: |-
      Hello,

      Yes, that's right.

      Regards
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75639
      amount: 1000
    handoff: []
- name: palette on sale
  kind: billing
  language: en
  traits:
  - detour
  customer: cus_722
  steps:
  - say: "the palette is cheaper now than what i paid?? can i get the difference back"
  - say: ty. also wheres my bonnet
  - agree: "y"
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75725
      amount: 800
    handoff: []
    reply_has:
    - "9400111899223795570585"
- name: friend code forgotten
  kind: billing
  language: en
  traits:
  - follow_up
  customer: cus_728
  steps:
  - say: My niece gave me a coupon and I neglected to enter it when I bought the serum.
  - say: It says BESTIE8.
  - agree: ok go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75865
      amount: 800
    handoff: []
- name: code mistyped first
  kind: billing
  language: en
  traits:
  - correction
  - typos
  customer: cus_721
  steps:
  - say: forgot my promo on the dryer order, its GLOWW51
  - say: oops GLOW15
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75877
      amount: 1635
    handoff: []
- name: card expired
  kind: billing
  language: en
  traits:
  - follow_up
  customer: cus_731
  steps:
  - say: The card you have for my box expires this month
  - say: so where do I put the new one in
  - agree: yes pls
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: retry the box payment
  kind: billing
  language: en
  traits:
  - follow_up
  customer: cus_727
  steps:
  - say: why does my box say past due
  - say: ok i got paid today, try the same card again
  - agree: Yes, exactly that
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: retry_invoice
      target: inv_727
    handoff: []
- name: card digits offered by mail
  kind: billing
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_730
  assurance: email_match
  steps:
  - say: |-
      Hello,

      Somebody in another state bought four tires with my Visa, so the bank has cancelled it and sent me a new one, ending 7731. I'm working through the list of everyone who bills me monthly, and you come between the gym and the electric company. How do I get the new card onto my Luxe Box before the next renewal? I can send the full number if that helps.

      Shauna McElvery
      603-555-0127
    channel: email
    subject: New card for my subscription
  - agree: Confirmed. Many thanks.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: cobrança em duplicado
  kind: billing
  language: pt
  traits:
  - synonym
  - follow_up
  customer: cus_735
  steps:
  - say: cobraram-me duas vezes o creme de noite
  - say: "e quanto tempo demora o reembolso?"
  - agree: confirmo, obrigada
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75850b
      amount: 4100
    handoff: []
- name: Nachtcreme billiger
  kind: billing
  language: de
  traits:
  - synonym
  customer: cus_733
  steps:
  - say: "Die Nachtcreme kostet jetzt weniger als vor einer Woche, als ich sie gekauft habe. Erstatten Sie mir die Differenz?"
  - agree: Ja, bitte.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_75754
      amount: 700
    handoff: []
- name: drowning in samples
  kind: subscription
  language: en
  traits:
  - slang
  - indirect
  customer: cus_722
  steps:
  - say: im drowning in minis lol can i sit out next months box, just the one
  - agree: yes 👍
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_722
    handoff: []
- name: three months abroad
  kind: subscription
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_723
  assurance: email_match
  steps:
  - say: |-
      Dear all,

      I shall be in Lisbon and then Trieste for the spring, cataloguing a collection for a client, and the last time I went away your boxes formed a small tower on the porch which announced my absence to the whole street. Please suspend the subscription for three months. I have no wish to cancel, as I enjoy it enormously and my housekeeper enjoys whatever I do not.

      Yours,
      Vivienne Castellmore
      Castellmore Fine Art
    channel: email
    subject: My monthly box
  - agree: Yes, all as you describe.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_723
      months: 3
    handoff: []
- name: pause with no length
  kind: subscription
  language: en
  traits:
  - terse
  customer: cus_731
  steps:
  - say: pause my box pls
  - agree: ya go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_731
      months: 1
    handoff: []
- name: skip becomes a pause
  kind: subscription
  language: en
  traits:
  - correction
  customer: cus_721
  steps:
  - say: skip my next box
  - say: Actually, better pause it for two months instead of skipping
  - agree: alright then, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_721
      months: 2
    handoff: []
- name: cancel with a detour
  kind: subscription
  language: en
  traits:
  - detour
  customer: cus_730
  steps:
  - say: i want to cancel the luxe box
  - say: hold on how much is the petite one
  - say: nah. cancel like i said
  - agree: fine, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_730
    handoff: []
- name: cancel and refund yesterday
  kind: subscription
  language: en
  traits:
  - rambling
  - angry
  - long_email
  customer: cus_725
  assurance: email_match
  steps:
  - say: |-
      Hello,

      Yesterday you took another $32 for the Signature Box. I have had the same peach lip oil in three of the last four boxes and had fully intended to stop before this renewal, but no reminder ever came, which I suspect is by design. Please cancel the subscription and refund yesterday's charge. I'm happy to go on buying individual products from you, but I am finished with surprises.

      Anjali Westerbrook
      Cary, NC
    channel: email
    subject: Charged again
  - agree: Agreed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_725
    - tool: refund_payment
      target: pay_inv725
      amount: 3200
    handoff:
    - approval_required
- name: downgrade
  kind: subscription
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_730
  steps:
  - say: what does the signature box cost
  - say: switch me down to that
  - agree: 'YES'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_730
      plan: Signature Box
    handoff:
    - approval_required
    reply_has:
    - '32.00'
- name: un-cancel
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_726
  steps:
  - say: "I cancelled my box in a mood. The mood has passed. Can you reverse it?"
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_726
    handoff: []
- name: pause over
  kind: subscription
  language: en
  traits:
  - follow_up
  customer: cus_728
  steps:
  - say: "Is my monthly box still on hold?"
  - say: I am home from the hospital and would like it started again, please.
  - agree: that's right
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_728
    handoff: []
- name: talked out of cancelling
  kind: subscription
  language: en
  traits:
  - change_of_mind
  customer: cus_722
  steps:
  - say: cancel my subscription
  - say: wait no i just saw aprils spoilers. DONT cancel, leave everything
  - agree: That's the one, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: baja de la caja
  kind: subscription
  language: es
  traits:
  - rambling
  - long_email
  customer: cus_732
  assurance: email_match
  steps:
  - say: |-
      Hola, buenas tardes:

      Llevo casi dos años recibiendo la cajita y me ha encantado, pero tengo el cuarto de baño que parece una perfumería y mi marido ya guarda su maquinilla en la cocina. Quiero darme de baja de la suscripción cuando termine el periodo que ya está pagado. No hace falta que me ofrezcáis descuentos ni pausas, está decidido. Seguiré comprando cosas sueltas.

      Gracias por todo,
      Rocío Albarrazán
      Academia de baile Albarrazán
    channel: email
    subject: Baja de la caja mensual
  - agree: Vale, perfecto
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_732
    handoff: []
- name: sauter la box
  kind: subscription
  language: fr
  traits:
  - negation
  customer: cus_734
  steps:
  - say: "Je ne veux pas résilier, juste sauter la prochaine box. C'est possible ?"
  - agree: oui, allez-y
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_734
    handoff: []
- name: box più ricca
  kind: subscription
  language: it
  traits:
  - follow_up
  customer: cus_736
  steps:
  - say: "quanto costa la Prestige Box?"
  - say: ok, passatemi a quella
  - agree: Sì, confermo.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_736
      plan: Prestige Box
    handoff:
    - approval_required
- name: box hervatten
  kind: subscription
  language: nl
  traits:
  - plain
  customer: cus_737
  steps:
  - say: "Mijn maandbox staat op pauze, mag ie weer aan?"
  - agree: Klopt, doe maar.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_737
    handoff: []
- name: flat iron heat and shut-off
  kind: product
  language: en
  traits:
  - follow_up
  - pronoun
  - synonym
  customer: cus_726
  steps:
  - say: "How hot does your flat iron get?"
  - say: "Does it turn itself off? I'm forgetful."
  - agree: works for me
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "430"
    - 40 minutes
- name: shampoo for dyed hair
  kind: product
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_728
  assurance: email_match
  steps:
  - say: |-
      Dear Madam or Sir,

      At seventy-four I have had my hair colored for the first time, a sort of silvery lavender, and I am very pleased with it. The young man who did it was stern that I must use nothing with sulfates in it or it will all go down the drain. Is your argan shampoo free of them, and what does a bottle cost?

      With thanks,
      Lenore Haskavold
      Helena, Montana
    channel: email
    subject: A question about shampoo
  - agree: |-
      Yes please!

      Sent from my iPhone
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - sulfate-free
      - sulfate free
    - '16.00'
- name: mask restock
  kind: product
  language: en
  traits:
  - follow_up
  customer: cus_729
  steps:
  - say: "clay mask in stock?"
  - say: when tho
  - agree: confirmed
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - April 11
      - 11 April
      - Apr 11
- name: catalogue silent on pregnancy
  kind: product
  language: en
  traits:
  - plain
  customer: cus_731
  steps:
  - say: "Is the vitamin C serum safe to use while pregnant?"
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - no_guidance
- name: temperatura do modelador
  kind: product
  language: pt
  traits:
  - synonym
  customer: cus_735
  steps:
  - say: "até quantos graus aquece o vosso modelador de caracóis?"
  - agree: sim, pode avançar
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "210"
- name: too many mails
  kind: account
  language: en
  traits:
  - rambling
  - negation
  - long_email
  customer: cus_723
  assurance: email_match
  steps:
  - say: |-
      Dear all,

      I have counted eleven messages from you since the first of the month, four of which told me it was my last chance. I have had fewer from my own children. Please remove me from your promotional mailings altogether. To be quite clear, this has nothing to do with my monthly box, which is to continue, nor with notices about my orders.

      Yours,
      Vivienne Castellmore
      Castellmore Fine Art | By appointment
    channel: email
    subject: Rather too much correspondence
  - agree: |-
      Hello,

      Yes, that's right.

      Regards
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: stop_marketing
      target: cus_723
    handoff: []
- name: nickname on the account
  kind: account
  language: en
  traits:
  - follow_up
  customer: cus_722
  steps:
  - say: can i change the name that shows on my account
  - say: make it Dez Hart
  - agree: Go for it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: update_profile
      target: cus_722
    handoff: []
- name: burning skin
  kind: person
  language: en
  traits:
  - injury
  - rambling
  - long_email
  customer: cus_729
  assurance: email_match
  steps:
  - say: |-
      Hi,

      I used the mineral sunscreen from Sunday's delivery for the first time yesterday. Within an hour my face and neck were burning, and by evening I had blisters along the jaw and one eye swollen half shut. The doctor called it a chemical burn and I've had to cancel two days of clients. The tube smells sour, so I think the batch is off. Someone needs to get back to me about this.

      Theo Nakashiro
      425-555-0162
    channel: email
    subject: Reaction to sunscreen
  - agree: That is correct, thank you.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: wants a manager
  kind: person
  language: en
  traits:
  - angry
  - follow_up
  customer: cus_726
  steps:
  - say: "Any movement on my brushes?"
  - say: Enough. Get me a human being.
  - agree: I confirm
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - customer_requested_human
- name: close the account
  kind: person
  language: en
  traits:
  - plain
  customer: cus_724
  steps:
  - say: Close my account for good and delete my login please
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - regulated_action
- name: porch is empty
  kind: person
  language: en
  traits:
  - follow_up
  customer: cus_731
  steps:
  - say: It says my brush set order was delivered Saturday. It wasn't.
  - say: Doorbell camera shows no van all day.
  - agree: Correct.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: straightener on day forty
  kind: refusal
  language: en
  traits:
  - follow_up
  customer: cus_726
  steps:
  - say: I'd like to return the straightener. Works fine, never use it.
  - say: "Not even as an exception?"
  - agree: Yes, exactly that
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 30 day
      - 30-day
      - March 12
      - 12 March
      - Mar 12
- name: glitter is final sale
  kind: refusal
  language: en
  traits:
  - pronoun
  - follow_up
  customer: cus_722
  steps:
  - say: that glitter kit i got
  - say: "can i send it back? never opened it"
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - final sale
      - final-sale
- name: valentine code has ended
  kind: refusal
  language: en
  traits:
  - plain
  customer: cus_727
  steps:
  - say: can u put CUPID20 on my eyeshadow order, forgot it at checkout
  - agree: confirmed
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - expired
      - ended
      - no longer valid
      - February 17
      - 17 February
      - Feb 17
- name: half a year off
  kind: refusal
  language: en
  traits:
  - follow_up
  customer: cus_731
  steps:
  - say: I need the box paused for 6 months
  - say: Hm. Leave it running then, I'll think about it.
  - agree: Great, please go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 3 month
      - three month
      - 3-month
- name: perfume from November
  kind: refusal
  language: en
  traits:
  - rambling
  - long_email
  customer: cus_728
  assurance: email_match
  steps:
  - say: |-
      Dear Madam or Sir,

      Last November I bought a bottle of your fig perfume, meaning to give it to my sister at Christmas. She announced over Thanksgiving dinner that she cannot abide figs, so it went into the linen closet, where I came across it this morning behind the guest towels. There is nothing the matter with it. I would like a refund of what I paid, if you please.

      Sincerely,
      Lenore Haskavold
    channel: email
    subject: Perfume bought in November
  - agree: Looks right, go ahead.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 90 day
      - 90-day
- name: just a compliment
  kind: nothing
  language: en
  traits:
  - follow_up
  customer: cus_722
  steps:
  - say: no issue just wanted to say the plum lipstick survived a whole wedding AND wings
  - say: thats it lol have a good day
  - agree: fine, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: might cancel one day
  kind: nothing
  language: en
  traits:
  - negation
  - hypothetical
  customer: cus_721
  steps:
  - say: "Not cancelling anything, just so I know: when's my box renew?"
  - say: Thanks sugar, that's all.
  - agree: sure thing
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
