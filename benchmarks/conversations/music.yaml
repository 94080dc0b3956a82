# Whole conversations: A musical-instrument and audio shop with a lessons membership.
# Trait person_reason_open: the policy calls for a person but fixes no reason, so `handoff` is left out.
world: world-music.yaml
scenarios:
- name: amp before the gig
  kind: tracking
  language: en
  traits:
  - indirect
  - aside
  customer: cus_501
  steps:
  - say: got a gig saturday (first one in 6 yrs, terrified). am i gonna have the amp by then or should i borrow one
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - November 19
      - 19 November
      - Nov 19
      - 19 Nov
      - 1Z6R3V780320750364
- name: piano and pedal travel apart
  kind: tracking
  language: en
  traits:
  - long
  - split
  - email
  customer: cus_502
  assurance: email_match
  steps:
  - say: |-
      Hello,

      My daughter's recital is on December 11 and she has been practising on a paper keyboard taped to the dining table, which is as sad as it sounds. I understand the piano and the foot pedal were sent separately. The piano is heavy and I'll need my brother-in-law here to carry it, so could I have the tracking details for both?

      Many thanks,
      Ingrid Vantongeren
      Harbor Family Dentistry | Front Office
      207-555-0118
    channel: email
    subject: Delivery of piano
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400109343888841178655"
    - "783721722320"
- name: the thing that holds sheet music
  kind: tracking
  language: en
  traits:
  - description
  customer: cus_504
  steps:
  - say: Where is the folding thingy that holds your sheet music? Ordered Monday.
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "786610832579"
- name: acoustic, thumbs only
  kind: tracking
  language: en
  traits:
  - typos
  - synonym
  customer: cus_509
  steps:
  - say: trakcing numbr for my acustic plz
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z6R3V780380256345
- name: a subject line and little else
  kind: tracking
  language: en
  traits:
  - terse
  - email
  customer: cus_501
  assurance: email_match
  steps:
  - say: |-
      status?

      Sent from my phone
    channel: email
    subject: Order 91377
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z6R3V780320750364
- name: pedal asked after the keyboard
  kind: tracking
  language: en
  traits:
  - follow_up
  - synonym
  customer: cus_502
  steps:
  - say: has my keyboard shipped
  - say: great. pedal too?
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "9400109343888841178655"
    - "783721722320"
- name: wrong number, then the right one
  kind: tracking
  language: en
  traits:
  - correction
  customer: cus_504
  steps:
  - say: Could you give me an update on ORD-90988?
  - say: Sorry, that's the one I already have. I meant ORD-91466.
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "786610832579"
- name: did checkout work
  kind: tracking
  language: en
  traits:
  - indirect
  customer: cus_503
  steps:
  - say: phone died right as i hit pay on the sticks and pad. do you have it or do I need to order again
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "91811"
- name: orders for the accountant
  kind: tracking
  language: en
  traits:
  - plain
  customer: cus_504
  steps:
  - say: My accountant would like a list of all the orders I have placed with you. Can you pull that up?
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "91466"
    - "88340"
    - "90988"
- name: nothing has left yet
  kind: tracking
  language: en
  traits:
  - terse
  customer: cus_505
  steps:
  - say: mic + interface shipped yet?
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "91815"
- name: late guitar, no fuss
  kind: tracking
  language: en
  traits:
  - negation
  - rambling
  customer: cus_509
  steps:
  - say: Not complaining, not looking for freebies, I drove a truck for 30 years and know how November gets. Just curious whether that sunburst
      guitar is still moving and who's got it.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 1Z6R3V780380256345
- name: Plattenspieler unterwegs
  kind: tracking
  language: de
  traits:
  - own_word
  customer: cus_602
  steps:
  - say: Servus, wann kommt denn mein Plattenspieler? Die Platten liegen schon bereit.
  - agree: Ja, bitte
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - DH078817615DE
- name: pianokruk onderweg
  kind: tracking
  language: nl
  traits:
  - own_word
  customer: cus_606
  steps:
  - say: hoi, hebben jullie een track en trace voor mijn pianokruk?
  - agree: ja, klopt
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - PO299563274NL
- name: flûte à bec partie
  kind: tracking
  language: fr
  traits:
  - own_word
  customer: cus_603
  steps:
  - say: bonjour, la flûte à bec commandée tout à l'heure, elle est déjà partie ?
  - agree: oui c'est bien ça
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "91831"
- name: mic lost, still needed
  kind: late_or_lost
  language: en
  traits:
  - synonym
  customer: cus_503
  steps:
  - say: My vocal mic hasn't had a scan in two weeks, the carrier says to contact the sender. I still need a mic. What can you do
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-90533
      items:
        Dynamic Microphone: 1
    handoff: []
- name: mic lost, bought elsewhere
  kind: late_or_lost
  language: en
  traits:
  - correction
  customer: cus_503
  steps:
  - say: ORD-90533 is obviously lost, can you resend it
  - say: hmm actually my buddy just offered me his. scrap the resend, refund me instead
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_90533
      amount: 6000
    handoff: []
- name: guitar a week overdue, wants something
  kind: late_or_lost
  language: en
  traits:
  - threat
  customer: cus_509
  steps:
  - say: Guitar was due on the 11th. It's the 18th. I expect to be compensated for this delay or the next one gets bought at the place across
      town.
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_509
      amount: 1000
    handoff: []
- name: harp missed the birthday
  kind: late_or_lost
  language: en
  traits:
  - synonym
  customer: cus_510
  steps:
  - say: the blues harp showed up almost a week after it was supposed to, so my dad unwrapped a printout on his birthday. he loves it now but
      is there any credit or something for late delivery?
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_510
      amount: 1000
    handoff: []
- name: archetto smarrito
  kind: late_or_lost
  language: it
  traits:
  - own_word
  - email
  customer: cus_605
  assurance: email_match
  steps:
  - say: |-
      Gentile assistenza,

      l'archetto per il violino di mio figlio risulta fermo dal 6 novembre, senza alcun aggiornamento. Ormai ne abbiamo comprato un altro in negozio, quindi chiedo il rimborso.

      Cordiali saluti,
      Ludovica Pennacchi
    channel: email
    subject: Pacco mai arrivato
  - agree: Sì, grazie
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_90590
      amount: 5350
    handoff: []
- name: cans clamp too hard
  kind: return
  language: en
  traits:
  - synonym
  customer: cus_503
  steps:
  - say: the cans sound great but I just don't like over-ears, turns out. want to send them back
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-91050
      items:
        Studio Headphones: 1
    handoff: []
- name: one spare lead
  kind: return
  language: en
  traits:
  - quantity
  - synonym
  customer: cus_501
  steps:
  - say: Only needed one of the two guitar leads. Other's still in its wrapper, can I return that one?
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-90762
      items:
        Instrument Cable: 1
    handoff: []
- name: vip uke after seven weeks
  kind: return
  language: en
  traits:
  - vip
  - rambling
  customer: cus_504
  steps:
  - say: I bought the uke at the end of September for my grandson, who has since announced that he is a drummer. It's been played perhaps twice.
      I'd like to return it. He is keeping the harmonica, heaven help us.
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-88340
      items:
        Concert Ukulele: 1
    handoff: []
- name: another item added after the read-back
  kind: return
  language: en
  traits:
  - correction
  - multi
  customer: cus_501
  steps:
  - say: i'd like to return the tuner that came last week
  - say: oh and the strap too, put both on the same return
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-90762
      items:
        Clip-On Tuner: 1
        Guitar Strap: 1
    handoff: []
- name: podcast abandoned
  kind: return
  language: en
  traits:
  - indirect
  customer: cus_508
  steps:
  - say: so the podcast lasted exactly one episode lol. mic's in perfect shape, can I get a refund on it
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-90677
      items:
        Dynamic Microphone: 1
    handoff: []
- name: stand and reeds, reeds final
  kind: return
  language: en
  traits:
  - long
  - final_sale
  - email
  customer: cus_502
  assurance: email_match
  steps:
  - say: |-
      Good evening,

      My son has given up the clarinet after a distinguished career of nine weeks. I would therefore like to return the music stand and the box of reeds from order ORD-90911. Neither has been opened. We are keeping the metronome for his sister.

      With thanks,
      Ingrid Vantongeren
    channel: email
    subject: Return request
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-90911
      items:
        Music Stand: 1
    handoff: []
    reply_has:
    - final sale
- name: return and no more promos
  kind: return
  language: en
  traits:
  - multi
  - typos
  customer: cus_512
  steps:
  - say: retrun the sustain pedal pls, my keybaord came with one. also unsubcribe me from the marketing emails
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-90950
      items:
        Sustain Pedal: 1
    - tool: stop_marketing
      target: cus_512
    handoff: []
- name: banquette rendue après sept semaines
  kind: return
  language: fr
  traits:
  - own_word
  - eu_window
  - email
  customer: cus_603
  assurance: email_match
  steps:
  - say: |-
      Madame, Monsieur,

      J'ai reçu début octobre une banquette de piano. Elle est en parfait état, mais nous déménageons dans plus petit et le piano ne suit pas. Est-il encore temps de vous la retourner ? Si oui, je souhaite le faire.

      Bien à vous,
      Solène Kerbriand
      Professeure des écoles
    channel: email
    subject: Retour
  - agree: oui c'est bien ça
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-88520
      items:
        Piano Bench: 1
    handoff: []
- name: devolver a coluna
  kind: return
  language: pt
  traits:
  - own_word
  customer: cus_604
  steps:
  - say: quero devolver a coluna, ofereceram-me uma igual
  - agree: Confirmo
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-90642
      items:
        Bluetooth Speaker: 1
    handoff: []
- name: één blokfluit terug
  kind: return
  language: nl
  traits:
  - own_word
  - quantity
  customer: cus_606
  steps:
  - say: Ik heb twee blokfluiten gekocht maar mijn jongste wil toch niet op les. Kan ik er eentje terugsturen?
  - agree: ja, klopt
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-90860
      items:
        Soprano Recorder: 1
    handoff: []
- name: devolver los tapones
  kind: return
  language: es
  traits:
  - own_word
  customer: cus_601
  steps:
  - say: Quiero devolver los tapones para los oídos, están sin abrir. La pandereta me la quedo.
  - agree: sí, por favor
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-90880
      items:
        Earplugs: 1
    handoff: []
- name: harmonica in another key
  kind: exchange
  language: en
  traits:
  - rambling
  customer: cus_507
  steps:
  - say: I am 74 and new to this. The fellows at the Tuesday jam tell me the mouth organ I bought is in C and that for their songs I want one
      in G. My mistake entirely. Might I trade it?
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-90840
      option: Key of G
    handoff: []
- name: red strap is out
  kind: exchange
  language: en
  traits:
  - out_of_stock
  customer: cus_501
  steps:
  - say: can i swap the black strap i got for the red one
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - January 12
      - 12 January
      - Jan 12
      - 12 Jan
- name: capo colour
  kind: exchange
  language: en
  traits:
  - terse
  - indirect
  customer: cus_508
  steps:
  - say: gold capo looks tacky on my guitar. silver instead?
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-90677
      option: Silver
    handoff: []
- name: Geigenbogen kleiner
  kind: exchange
  language: de
  traits:
  - own_word
  customer: cus_602
  steps:
  - say: Der Geigenbogen ist für meine Tochter zu lang. Können Sie ihn gegen die Größe 3/4 umtauschen?
  - agree: Genau so, danke
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-90795
      option: 3/4
    handoff: []
- name: headphones back, above the limit
  kind: return_status
  language: en
  traits:
  - approval
  customer: cus_505
  steps:
  - say: yo, sent the headphones back a while ago and still no $$. whats the holdup
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_90205
      amount: 7900
    handoff:
    - approval_required
- name: stand back, credit preferred
  kind: return_status
  language: en
  traits:
  - preference
  customer: cus_506
  steps:
  - say: Has the music stand I returned arrived? If so I'd prefer shop credit to a refund, Christmas is coming.
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_506
      amount: 3100
    handoff: []
- name: stand back, refund by mail
  kind: return_status
  language: en
  traits:
  - plain
  - email
  customer: cus_506
  assurance: email_match
  steps:
  - say: |-
      Hi,

      The carrier shows my return as signed for on Tuesday. When should I expect the refund?

      Bethany
    channel: email
    subject: My return
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_90410
      amount: 3100
    handoff: []
- name: pad not yet booked in
  kind: return_status
  language: en
  traits:
  - description
  customer: cus_509
  steps:
  - say: Has that rubber drum pad made it back to you yet?
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: one lead crackles
  kind: damage
  language: en
  traits:
  - quantity
  customer: cus_501
  steps:
  - say: one of the 2 cables crackles and cuts out any time you touch the plug, other one's clean so it's not my guitar. need a good one
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-90762
      items:
        Instrument Cable: 1
    handoff: []
- name: metronome limps, none in stock
  kind: damage
  language: en
  traits:
  - out_of_stock
  - description
  customer: cus_502
  steps:
  - say: 'The wooden tick-tock thing has been faulty out of the box: it limps, then stops after ten seconds however much you wind it.'
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_90911
      amount: 3600
    handoff: []
- name: left side dead
  kind: damage
  language: en
  traits:
  - approval
  customer: cus_503
  steps:
  - say: No sound at all from the left side of my new headphones. Tested on 3 devices. Replace please.
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-91050
      items:
        Studio Headphones: 1
    handoff:
    - approval_required
- name: tuner never packed
  kind: damage
  language: en
  traits:
  - long
  - missing_item
  - email
  customer: cus_507
  assurance: email_match
  steps:
  - say: |-
      Dear Customer Service,

      Your parcel came on the ninth and I thank you for the prompt delivery. The harmonica was inside. The little tuner which clips on, for which I was charged $14, was not. My wife and I have both been through the packing twice and the dog has been through it once.

      Would you kindly send it along?

      Sincerely,
      Eugene Pallister
      "Make a joyful noise" - Psalm 100
    channel: email
    subject: Something left out
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-90840
      items:
        Clip-On Tuner: 1
    handoff: []
- name: dented mic, inflated amount
  kind: damage
  language: en
  traits:
  - wrong_amount
  customer: cus_508
  steps:
  - say: mic came with the grille smashed in and it buzzes. i paid like 70 bucks for that thing, i want the money back not another one
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_90677
      amount: 5500
    handoff: []
- name: pedal sticks, earlier claim
  kind: damage
  language: en
  traits:
  - approval
  customer: cus_512
  steps:
  - say: The sustain pedal sticks down and every note rings forever. It's been that way since I unboxed it. Can you send one that works?
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-90950
      items:
        Sustain Pedal: 1
    handoff:
    - approval_required
- name: two pairs of sticks warped
  kind: damage
  language: en
  traits:
  - quantity
  - correction
  customer: cus_509
  steps:
  - say: A pair of the drumsticks I got is warped like a banana, please replace
  - say: Just rolled the rest on the table. Make that 2 pairs warped, only one is straight.
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-90120
      items:
        Drumsticks: 2
    handoff: []
- name: electric strings sent by mistake
  kind: damage
  language: en
  traits:
  - wrong_item
  customer: cus_511
  steps:
  - say: Both packs of strings in my box are nickel electric ones, not the bronze mediums I ordered. Please send the correct two.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-91005
      items:
        Guitar Strings: 2
    handoff: []
- name: faulty strap and a parcel question
  kind: damage
  language: en
  traits:
  - multi
  customer: cus_501
  steps:
  - say: stitching on the strap was already coming apart when i opened it, can u send a new one. and whats the tracking on my amp
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-90762
      items:
        Guitar Strap: 1
    handoff: []
    reply_has:
    - 1Z6R3V780320750364
- name: pandereta rajada
  kind: damage
  language: es
  traits:
  - own_word
  customer: cus_601
  steps:
  - say: la pandereta ha llegado con el aro rajado y se le caen las sonajas, necesito otra antes de los villancicos
  - agree: sí, por favor
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-90880
      items:
        Tambourine: 1
    handoff: []
- name: Kolophonium zerbrochen
  kind: damage
  language: de
  traits:
  - own_word
  - quantity
  customer: cus_602
  steps:
  - say: Beide Stücke Kolophonium kamen völlig zerbröselt an. Bitte kein Ersatz, erstatten Sie mir einfach das Geld dafür.
  - agree: ja, passt
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_90795
      amount: 1600
    handoff: []
- name: coluna não carrega
  kind: damage
  language: pt
  traits:
  - own_word
  customer: cus_604
  steps:
  - say: Boa tarde. A coluna bluetooth não liga nem carrega, veio avariada. Podem mandar-me uma nova?
  - agree: Confirmo
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-90642
      items:
        Bluetooth Speaker: 1
    handoff: []
- name: tamboerijn ontbreekt
  kind: damage
  language: nl
  traits:
  - own_word
  - missing_item
  customer: cus_606
  steps:
  - say: In de doos zaten wel de fluiten maar geen tamboerijn. Sturen jullie die nog na?
  - agree: Ja graag
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-90860
      items:
        Tambourine: 1
    handoff: []
- name: heavier strings
  kind: change
  language: en
  traits:
  - indirect
  customer: cus_501
  steps:
  - say: ugh i clicked light on the strings just now, I play mediums. all 4 packs. fixable?
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-91804
      option: Medium
    handoff: []
- name: send to the rehearsal room
  kind: change
  language: en
  traits:
  - follow_up
  customer: cus_503
  steps:
  - say: can today's order go to a different address
  - say: 'Rehearsal space: 1550 Gratiot Avenue, Unit B, Detroit, MI 48207'
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-91811
      address: 1550 Gratiot
    handoff: []
- name: mic off the order
  kind: change
  language: en
  traits:
  - negation
  customer: cus_505
  steps:
  - say: Don't cancel the whole order, I still want the interface. Just lose the microphone, roommate has one I can use.
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-91815
      items:
        Dynamic Microphone: 0
    - tool: refund_payment
      target: pay_91815
      amount: 5500
    handoff: []
- name: uke to the parents
  kind: change
  language: en
  traits:
  - disambiguation
  customer: cus_508
  steps:
  - say: I'll be home for Thanksgiving so can the ukulele go to my parents', 318 Bluebonnet Drive, Plano, TX 75023? The strap order can still
      come to my apartment.
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-91823
      address: 318 Bluebonnet
    handoff: []
- name: stick size corrected
  kind: change
  language: en
  traits:
  - correction
  customer: cus_503
  steps:
  - say: change the sticks on my order to 5B
  - say: sorry, teacher just texted. 7A
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-91811
      option: 7A
    handoff: []
- name: funda verde
  kind: change
  language: es
  traits:
  - own_word
  customer: cus_601
  steps:
  - say: Acabo de pedir la funda de guitarra en gris pero la prefiero verde, ¿estoy a tiempo?
  - agree: Sí, adelante
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-91827
      option: Green
    handoff: []
- name: nouvelle adresse
  kind: change
  language: fr
  traits:
  - plain
  customer: cus_603
  steps:
  - say: Ma commande d'aujourd'hui doit plutôt être livrée au 12 rue du Chapitre, 35400 Saint-Malo, merci
  - agree: oui c'est bien ça
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-91831
      address: 12 rue du Chapitre
    handoff: []
- name: child ordered a ukulele
  kind: cancel
  language: en
  traits:
  - indirect
  - aside
  customer: cus_508
  steps:
  - say: my little brother got on my laptop and ordered a UKULELE. i do not want a ukulele. pls stop it before it ships (the strap and tuner one
      is really mine)
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-91823
    - tool: refund_payment
      target: pay_91823
      amount: 6300
    handoff: []
- name: rent comes first
  kind: cancel
  language: en
  traits:
  - approval
  customer: cus_505
  steps:
  - say: gotta cancel 91815, car needs brakes. sorry
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-91815
    - tool: refund_payment
      target: pay_91815
      amount: 17400
    handoff:
    - approval_required
- name: cancel the order, keep the lessons
  kind: cancel
  language: en
  traits:
  - negation
  - email
  customer: cus_501
  assurance: email_match
  steps:
  - say: |-
      Hey,

      Found a stash of strings and my old capo in a gig bag so please cancel this morning's order. To be clear, that's the order, NOT my lessons.

      Cal
      The Delmar Ramblers - booking now for spring
    channel: email
    subject: cancel pls
  - agree: Yes please.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-91804
    - tool: refund_payment
      target: pay_91804
      amount: 5600
    handoff: []
- name: one uke, two charges
  kind: billing
  language: en
  traits:
  - indirect
  customer: cus_506
  steps:
  - say: My bank app shows 63.00 to you guys and then 63.00 again, same minute. I only have one child who wants a ukulele.
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_91298b
      amount: 6300
    handoff: []
- name: amp billed twice
  kind: billing
  language: en
  traits:
  - approval
  - threat
  customer: cus_510
  steps:
  - say: You took $99 from me TWICE for one amp. That's my grocery money. Put it back or I'm telling everyone in my band program to shop elsewhere.
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_91133b
      amount: 9900
    handoff:
    - approval_required
- name: headphones on sale a week later
  kind: billing
  language: en
  traits:
  - aside
  customer: cus_503
  steps:
  - say: of COURSE the headphones go on sale right after i buy them. story of my life. do you refund the difference
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_91050
      amount: 1500
    handoff: []
- name: uke price drop and a skipped month
  kind: billing
  language: en
  traits:
  - multi
  customer: cus_511
  steps:
  - say: Two things. The ukulele is cheaper now than what I paid last week, I'd like the difference. And skip my next lessons payment, we're traveling.
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_91005
      amount: 800
    - tool: skip_renewal
      target: sub_511
    handoff: []
- name: code given when asked
  kind: billing
  language: en
  traits:
  - follow_up
  customer: cus_504
  steps:
  - say: I forgot to use my coupon on the audio interface.
  - say: It's ENCORE15
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_90988
      amount: 1785
    handoff: []
- name: flat code on the amp
  kind: billing
  language: en
  traits:
  - typos
  customer: cus_501
  steps:
  - say: forgot teh promo code tempo8 when i bought the amp, can u add it
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_91377
      amount: 800
    handoff: []
- name: card expired
  kind: billing
  language: en
  traits:
  - plain
  customer: cus_505
  steps:
  - say: card on my lessons expired. can i just type the new one here?
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: bank lifted the block
  kind: billing
  language: en
  traits:
  - rambling
  customer: cus_505
  steps:
  - say: so my bank flagged the membership payment as suspicious, because apparently me learning music is suspicious. called them, block's lifted,
      same card. can you put it through again
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: retry_invoice
      target: inv_505
    handoff: []
- name: cobrança a dobrar
  kind: billing
  language: pt
  traits:
  - own_word
  customer: cus_604
  steps:
  - say: Cobraram-me duas vezes o estojo da guitarra, 50,50 € de cada vez. Agradeço que devolvam o que está a mais.
  - agree: sim, pode ser
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_91344b
      amount: 5050
    handoff: []
- name: cassa calata di prezzo
  kind: billing
  language: it
  traits:
  - own_word
  customer: cus_605
  steps:
  - say: ho preso la cassa bluetooth nove giorni fa e adesso costa meno, mi ridate la differenza?
  - agree: sì, confermo
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_91090
      amount: 900
    handoff: []
- name: incasso opnieuw proberen
  kind: billing
  language: nl
  traits:
  - plain
  customer: cus_606
  steps:
  - say: De betaling van mijn lesabonnement is mislukt, er stond te weinig op mijn rekening. Nu wel genoeg, willen jullie het nog eens proberen?
  - agree: Prima, doe maar
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: retry_invoice
      target: inv_606
    handoff: []
- name: found a teacher in town
  kind: subscription
  language: en
  traits:
  - long
  - email
  customer: cus_511
  assurance: email_match
  steps:
  - say: |-
      Hi all,

      I want to say first that the video lessons got me from nothing to playing whole songs, and I've recommended them to half my office. But I've now found a teacher two blocks away who can physically move my fingers to the right place, which I apparently need. So please end my membership when the current month runs out.

      No need for any offers.

      Best,
      Anders Okafor
      Senior Hydrologist | North Fork Engineering
      he/him
    channel: email
    subject: Thank you and goodbye
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_511
    handoff: []
- name: wrist in a cast
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_501
  steps:
  - say: broke my wrist skating, no guitar for 2 months says the doc. can you freeze my lessons that long
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_501
      months: 2
    handoff: []
- name: a pause with no length named
  kind: subscription
  language: en
  traits:
  - terse
  customer: cus_508
  steps:
  - say: pause lessons pls, finals
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_508
      months: 1
    handoff: []
- name: cancel becomes a pause
  kind: subscription
  language: en
  traits:
  - correction
  customer: cus_502
  steps:
  - say: I'd like to cancel the lessons membership.
  - say: Hang on, my daughter is protesting. Don't cancel, pause it for three months instead.
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_502
      months: 3
    handoff: []
- name: ready to practise again
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_503
  steps:
  - say: tour's over, i've got time again. switch my lessons back on
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_503
    handoff: []
- name: step down a tier
  kind: subscription
  language: en
  traits:
  - approval
  customer: cus_504
  steps:
  - say: Virtuoso flatters me. Please move me down to Sonata.
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_504
      plan: Sonata
    handoff:
    - approval_required
- name: renewed yesterday, unused
  kind: subscription
  language: en
  traits:
  - multi
  - approval
  customer: cus_506
  steps:
  - say: The lessons renewed yesterday and nobody in this house has logged in since August. Please cancel and give me yesterday's $29 back.
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_506
    - tool: refund_payment
      target: pay_inv506
      amount: 2900
    handoff:
    - approval_required
- name: baja de las clases
  kind: subscription
  language: es
  traits:
  - plain
  customer: cus_601
  steps:
  - say: Hola, quiero darme de baja de las clases, no me da la vida
  - agree: vale
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_601
    handoff: []
- name: Dezember aussetzen
  kind: subscription
  language: de
  traits:
  - negation
  customer: cus_602
  steps:
  - say: Ich will nicht kündigen, nur die nächste Abbuchung für den Unterricht einmal überspringen. Geht das?
  - agree: Ja, bitte
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_602
    handoff: []
- name: retomar as aulas
  kind: subscription
  language: pt
  traits:
  - plain
  customer: cus_604
  steps:
  - say: Tenho as aulas em pausa e já posso voltar. Reativem, se faz favor.
  - agree: Confirmo
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_604
    handoff: []
- name: lezioni sospese tre mesi
  kind: subscription
  language: it
  traits:
  - plain
  customer: cus_605
  steps:
  - say: Vorrei sospendere le lezioni per tre mesi, sto per avere un bambino!
  - agree: Sì, grazie
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_605
      months: 3
    handoff: []
- name: battery for the tuner
  kind: product
  language: en
  traits:
  - plain
  customer: cus_507
  steps:
  - say: What sort of battery does your clip-on tuner take?
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - CR2032
- name: amp weight, then price
  kind: product
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_512
  steps:
  - say: how heavy is the practice amp? i take the bus
  - say: and how much is it
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 13 lb
      - 13 pounds
    - $99.00
- name: harmonica in A
  kind: product
  language: en
  traits:
  - synonym
  customer: cus_510
  steps:
  - say: any harmonicas in A? if not when
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - December 15
      - 15 December
      - Dec 15
      - 15 Dec
- name: middle lessons tier
  kind: product
  language: en
  traits:
  - plain
  customer: cus_510
  steps:
  - say: how much a month are the Sonata lessons
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - $29.00
- name: prix de la platine
  kind: product
  language: fr
  traits:
  - own_word
  customer: cus_603
  steps:
  - say: c'est combien votre platine vinyle ?
  - agree: Oui, merci
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - "159"
- name: enough Black Friday mail
  kind: account
  language: en
  traits:
  - threat
  - email
  customer: cus_502
  assurance: email_match
  steps:
  - say: If I get ONE more Black Friday email from you I'm marking the lot as spam.
    channel: email
    subject: STOP
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: stop_marketing
      target: cus_502
    handoff: []
- name: stage name on the account
  kind: account
  language: en
  traits:
  - plain
  customer: cus_505
  steps:
  - say: can my display name be Teo Mars instead
  - agree: sure, do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: update_profile
      target: cus_505
    handoff: []
- name: asks for a person midway
  kind: person
  language: en
  traits:
  - follow_up
  customer: cus_509
  steps:
  - say: where's my guitar
  - say: Alright. I'd like to speak with an actual employee about this, please.
  - agree: That's right.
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
  customer: cus_512
  steps:
  - say: Please close my account for good and delete whatever data you hold on me.
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - regulated_action
- name: amp dies after six weeks
  kind: person
  language: en
  traits:
  - window
  - person_reason_open
  customer: cus_507
  steps:
  - say: The amplifier I received at the start of October has begun to hum loudly and today it quit altogether.
  - agree: That's right.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: shocked by the amp
  kind: person
  language: en
  traits:
  - injury
  - person_reason_open
  customer: cus_510
  steps:
  - say: The new amp shocked my son when he plugged it in and he has a burn on two fingers. We just got back from the doctor.
  - agree: Correct, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: delivered to some other porch
  kind: person
  language: en
  traits:
  - plain
  - person_reason_open
  customer: cus_511
  steps:
  - say: Tracking says the ukulele order was delivered on the 12th but we never got it, and the porch in the photo isn't ours.
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes: []
- name: parlare con un operatore
  kind: person
  language: it
  traits:
  - terse
  customer: cus_605
  steps:
  - say: voglio parlare con un operatore in carne e ossa
  - agree: va bene
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - customer_requested_human
- name: reeds are final sale
  kind: refusal
  language: en
  traits:
  - final_sale
  customer: cus_502
  steps:
  - say: can the clarinet reeds go back? bought the wrong thing
  - agree: Sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - final sale
- name: refund four months on
  kind: refusal
  language: en
  traits:
  - window
  customer: cus_511
  steps:
  - say: I'd like a refund for the headphones I bought in July. Nothing wrong with them, I just never use them.
  - agree: yep go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 90 days
      - 90-day
      - 90 day
- name: code below its minimum
  kind: refusal
  language: en
  traits:
  - code
  customer: cus_512
  steps:
  - say: can you put TEMPO8 on my pedal and cable order, forgot it
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - $50
      - '50.00'
- name: a pause until next summer
  kind: refusal
  language: en
  traits:
  - limit
  customer: cus_504
  steps:
  - say: I am going abroad. Kindly suspend my lessons for eight months.
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 3 months
      - three months
