world: world-crafts.yaml
scenarios:
- name: paints by description
  kind: tracking
  language: en
  traits: [synonym, terse]
  customer: cus_301
  steps:
  - {say: 'the little tin of paints. eta?'}
  - {agree: 'yes'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - - "1Z62C7R94886366486"
      - October 22
      - "22 October"
      - Oct 22
- name: stitching kit then its number
  kind: tracking
  language: en
  traits: [pronoun, multi_turn]
  customer: cus_303
  steps:
  - {say: 'Good morning. Has my needlework kit with the wildflowers left your premises?'}
  - {say: 'And is there a number my grandson can type in to follow it?'}
  - {agree: 'Yes, go ahead.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "1Z62C7R94886762451"
- name: mat for a workshop
  kind: tracking
  language: en
  traits: [rambling, long_email]
  customer: cus_304
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I am teaching a bookbinding weekend for 12 people and have spent the morning counting bone folders. The easel you sent is already earning its keep in the front window, no complaints there. What I can't account for is the cutting mat. The studio is unattended between 1 and 3, so I would like the tracking details in order to have somebody at the door.

      Regards,
      Lucian Hartwright
      Hartwright Studio | 505-555-0119
    channel: email
    subject: Workshop preparations
  - {agree: yep that's right}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "1Z62C7R94886920837"
- name: mistyped tracking request
  kind: tracking
  language: en
  traits: [typos]
  customer: cus_307
  steps:
  - {say: my watercolers stil havnt come can u send trakcing}
  - {agree: ok do it}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "1Z62C7R94839959388"
- name: new order then older parcel
  kind: tracking
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_301
  steps:
  - {say: 'my phone died right as I paid for a journal and tape, did that order register? whats its number'}
  - {say: cool cool. and where have the watercolors got to}
  - {agree: 'Correct, thank you.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "61901"
    - - "1Z62C7R94886366486"
      - October 22
      - "22 October"
      - Oct 22
- name: parcel and renewal day
  kind: tracking
  language: en
  traits: [two_needs]
  customer: cus_307
  steps:
  - {say: 'Who''s carrying my paint set, and separately when does the project box bill next?'}
  - {agree: sure thing}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - UPS
    - - November 10
      - "10 November"
      - Nov 10
- name: order list for taxes
  kind: tracking
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_304
  steps:
  - {say: 'Need a list of all my orders with you, for the accountant.'}
  - {say: 'Has the mat one arrived? Tracking number if not.'}
  - {agree: Please do.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "58210"
    - "61411"
    - "1Z62C7R94886920837"
- name: overdue but wants no money
  kind: tracking
  language: en
  traits: [negation, aside, multi_turn]
  customer: cus_307
  steps:
  - {say: 'Not asking for money or anything, I know how couriers are. Just is the watercolor order still moving?'}
  - {say: 'ok what''s the tracking no. for it, I''ll keep an eye out'}
  - {agree: yeah thats fine}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "1Z62C7R94839959388"
- name: lost brushes and clay
  kind: tracking
  language: en
  traits: [rambling, long_email]
  customer: cus_305
  assurance: email_match
  steps:
  - say: |-
      Hi,

      I run an after-school art club and on October 3 I ordered brushes and two blocks of clay for our pinch pot unit. The tracking page has shown the same line for nearly two weeks. We have now done leaf rubbings three Tuesdays in a row and the children are beginning to organize. I think we have to accept the parcel is gone. Could you send the whole lot out again?

      Thank you,
      Priya Dunmoor
      Art Club Coordinator, Canal Street Elementary
    channel: email
    subject: Parcel stuck
  - {agree: That works for me}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61012
      items: {Brush Set: 1, Air-Dry Clay: 2}
    handoff: []
- name: lost parcel, money back
  kind: tracking
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_305
  steps:
  - {say: ORD-61012 hasnt had a scan in forever}
  - {say: 'its obviously lost. dont resend, i bought it all locally. just refund me'}
  - {agree: Confirmed.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61012, amount: 5000}
    handoff: []
- name: late markers, compensation
  kind: tracking
  language: en
  traits: [angry]
  customer: cus_308
  steps:
  - {say: 'Markers turned up a full week after your promised date and I missed a commission deadline. I''m keeping them, but I expect some compensation for that delay.'}
  - {agree: 'yes please, thanks so much'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: issue_credit, target: cus_308, amount: 1000}
    handoff: []
- name: late paints, then a gesture
  kind: tracking
  language: en
  traits: [follow_up, indirect, multi_turn]
  customer: cus_307
  steps:
  - {say: 'where is order 61116?'}
  - {say: 'That''s a week overdue. I do still want it, but is there any credit you can give me for the wait?'}
  - {agree: Go for it}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: issue_credit, target: cus_307, amount: 1000}
    handoff: []
- name: caligrafía en camino
  kind: tracking
  language: es
  traits: [pronoun, multi_turn]
  customer: cus_311
  steps:
  - {say: 'hola! ¿ha salido ya mi juego de caligrafía?'}
  - {say: '¿y con qué número lo sigo?'}
  - {agree: 'sí, adelante'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has: [JJD0003488847789]
- name: carnets en route
  kind: tracking
  language: fr
  traits: [synonym]
  customer: cus_313
  steps:
  - {say: 'Bjr, toujours pas vu mes deux carnets rouges, vous avez un numéro de suivi svp ?'}
  - {agree: 'C''est bien ça, merci.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has: [JJD0003488887384]
- name: breinaalden en de box
  kind: tracking
  language: nl
  traits: [follow_up, multi_turn]
  customer: cus_316
  steps:
  - {say: 'Waar blijven mijn breinaalden? Graag de track & trace.'}
  - {say: 'top. en wanneer wordt mijn maandbox weer afgeschreven?'}
  - {agree: ja prima}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - JJD0003488926979
    - "13 nov"
- name: guilhotina perdida
  kind: tracking
  language: pt
  traits: [synonym]
  customer: cus_314
  steps:
  - {say: 'A guilhotina de papel está parada na transportadora há 12 dias, sem qualquer atualização. Deve ter-se perdido. Podem enviar outra?'}
  - {agree: 'sim, pode avançar'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61037
      items: {Paper Cutter: 1}
    handoff: []
- name: unused glue gun
  kind: returns
  language: en
  traits: [terse]
  customer: cus_301
  steps:
  - {say: 'want to send back the hot glue thing, never opened it'}
  - {agree: 'Perfect, yes.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: create_return
      target: ORD-61203
      items: {Glue Gun: 1}
    handoff: []
- name: return corrected to brushes
  kind: returns
  language: en
  traits: [correction, multi_turn]
  customer: cus_301
  steps:
  - {say: I'd like to return the sketchbook I got last week}
  - {say: 'wait no, sorry, keeping the sketchbook. it''s the paintbrushes I want to return'}
  - {agree: 'yes'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: create_return
      target: ORD-61203
      items: {Brush Set: 1}
    handoff: []
- name: two spare skeins
  kind: returns
  language: en
  traits: [rambling, quantity, long_email]
  customer: cus_303
  assurance: email_match
  steps:
  - say: |-
      Dear Sir or Madam,

      I bought four skeins of your rust wool to make a vest for my husband Walter. He has since lost 20 pounds on doctor's orders, and the pattern came out needing far less than I had reckoned. It is lovely stuff and nothing is the matter with it. Two skeins are untouched with the bands still on, and I should like to return those two. The shears I am keeping, they are the best I have owned.

      Yours faithfully,
      Bernadette Ashgrove (Mrs.)
    channel: email
    subject: Leftover wool
  - {agree: 'Yes, go ahead.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: create_return
      target: ORD-61208
      items: {Merino Yarn: 2}
    handoff: []
- name: shears and final sale stamps
  kind: returns
  language: en
  traits: [two_items]
  customer: cus_303
  steps:
  - {say: Please take back the shears and the Christmas stamps. My daughter had already bought me both.}
  - {agree: yep that's right}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: create_return
      target: ORD-61208
      items: {Fabric Scissors: 1}
    handoff: []
    reply_has: [final sale]
- name: vip returns after 45 days
  kind: returns
  language: en
  traits: [indirect]
  customer: cus_304
  steps:
  - {say: 'The coral notebook has sat in its wrapper since early September and I''ve accepted I am not a journaling person. Can it go back to you?'}
  - {agree: ok do it}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: create_return
      target: ORD-58210
      items: {Dotted Journal: 1}
    handoff: []
- name: nib exchange
  kind: returns
  language: en
  traits: [pronoun, multi_turn]
  customer: cus_305
  steps:
  - {say: 'is the fountain pen in stock with a fine nib?'}
  - {say: 'great, can I swap mine for that? medium is too thick for my handwriting'}
  - {agree: 'Correct, thank you.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: create_exchange, target: ORD-61413, option: Fine}
    handoff: []
- name: exchange for a nib that is out
  kind: returns
  language: en
  traits: [plain]
  customer: cus_305
  steps:
  - {say: 'Could I exchange my pen for the broad nib version?'}
  - {agree: sure thing}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - - November 22
      - "22 November"
      - Nov 22
- name: yarn exchange, colour corrected
  kind: returns
  language: en
  traits: [correction, multi_turn]
  customer: cus_303
  steps:
  - {say: I would like to exchange all four rust skeins for teal.}
  - {say: 'Oh, hold on, Walter says teal is loud. Oatmeal instead, please.'}
  - {agree: Please do.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: create_exchange, target: ORD-61208, option: Oatmeal}
    handoff: []
- name: return with a detour
  kind: returns
  language: en
  traits: [detour, multi_turn]
  customer: cus_302
  steps:
  - {say: 'need to return the cutting mat, too big for my desk'}
  - {say: 'before i say yes, how much is the glue gun'}
  - {say: k. go ahead with the mat return}
  - {agree: yeah thats fine}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: create_return
      target: ORD-61405
      items: {Cutting Mat: 1}
    handoff: []
    reply_has: [$18.00]
- name: refund with no fault is a return
  kind: returns
  language: en
  traits: [rambling, long_email]
  customer: cus_309
  assurance: email_match
  steps:
  - say: |-
      Hey folks,

      So I signed up for a painting class at the harbor, got all excited, ordered supplies, and then learned on night one that the teacher works only in oils. The watercolor tin is therefore sitting here sealed. The two sketchbooks I will definitely use so leave those be. I'd like my money back for the watercolors, just tell me what to do.

      Cheers,
      Juno Castellane
      they/them
      Sent from a very small phone
    channel: email
    subject: wrong medium, my bad
  - {agree: That works for me}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: create_return
      target: ORD-61521
      items: {Watercolor Set: 1}
    handoff: []
- name: received return is refunded
  kind: returns
  language: en
  traits: [terse]
  customer: cus_306
  steps:
  - {say: 'mailed the cutting mat back. you got it? wheres my money'}
  - {agree: Confirmed.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_60315, amount: 2600}
    handoff: []
- name: received return as credit
  kind: returns
  language: en
  traits: [plain]
  customer: cus_306
  steps:
  - {say: 'If the mat I returned has reached you, I''d take that as store credit rather than back on the card. I''ll only spend it with you anyhow.'}
  - {agree: 'yes please, thanks so much'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: issue_credit, target: cus_306, amount: 2600}
    handoff: []
- name: return not yet received
  kind: returns
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_307
  steps:
  - {say: 'Has the embroidery kit I sent back reached your warehouse?'}
  - {say: 'Alright, I''ll check again next week. Tracking number for my watercolors while I''m here?'}
  - {agree: Go for it}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "1Z62C7R94839959388"
- name: return called off
  kind: returns
  language: en
  traits: [change_of_mind, multi_turn]
  customer: cus_309
  steps:
  - {say: i want to return the watercolor set}
  - {say: 'hm actually no, my roommate wants it. dont set up the return'}
  - {agree: 'All correct, please proceed.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
- name: bigger sketchbook
  kind: returns
  language: en
  traits: [synonym, long_email]
  customer: cus_301
  assurance: email_match
  steps:
  - say: |-
      Hello there,

      I started life drawing on Thursdays and it turns out whole human beings do not fit on the small pad I chose. I keep running out of page at the knees (on borrowed paper, yours is still unmarked). Would you exchange the A5 sketchbook for the A4 one? The brushes and the glue gun from the same box are doing fine.

      Warmly,
      Odile Farrowgate
      Farrowgate Bookkeeping LLC
      503-555-0177
    channel: email
    subject: Too small for legs
  - {agree: yup}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: create_exchange, target: ORD-61203, option: A4}
    handoff: []
- name: Rückgabe nach 43 Tagen
  kind: returns
  language: de
  traits: [synonym, long_email]
  customer: cus_312
  assurance: email_match
  steps:
  - say: |-
      Guten Tag,

      Anfang September habe ich bei Ihnen eine Papierschneidemaschine gekauft, weil wir unsere Hochzeitseinladungen selbst basteln wollten. Inzwischen hat meine Schwiegermutter alles in der Druckerei bestellt, und das Gerät steht originalverpackt im Flur. Es ist völlig in Ordnung, ich brauche es nur nicht mehr und möchte es gern zurückschicken.

      Mit freundlichen Grüßen
      Henrike Sollbach
      Tel. 0431 555012
    channel: email
    subject: Doch nicht gebraucht
  - {agree: ja passt so}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: create_return
      target: ORD-58334
      items: {Paper Cutter: 1}
    handoff: []
- name: cambio del quaderno
  kind: returns
  language: it
  traits: [pronoun, multi_turn]
  customer: cus_315
  steps:
  - {say: 'Il quaderno in lino c''è anche blu?'}
  - {say: allora vorrei cambiare il mio rosso con quello blu}
  - {agree: sì procedi}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: create_exchange, target: ORD-61339, option: Blue}
    handoff: []
- name: retour ontvangen
  kind: returns
  language: nl
  traits: [plain]
  customer: cus_316
  steps:
  - {say: 'Ik heb de kalligrafieset teruggestuurd. Is die al binnen, en krijg ik mijn geld terug?'}
  - {agree: ja graag}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_60442, amount: 3400}
    handoff: []
- name: glue gun stays cold
  kind: damage
  language: en
  traits: [indirect]
  customer: cus_301
  steps:
  - {say: 'Plugged in the glue gun, waited 20 min, stone cold. Tried three outlets. I''d quite like one that works.'}
  - {agree: 'yes'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61203
      items: {Glue Gun: 1}
    handoff: []
- name: leaked ink, out of stock
  kind: damage
  language: en
  traits: [synonym]
  customer: cus_305
  steps:
  - {say: the sepia bottle was cracked when i opened the box and had leaked into its bag. pen's fine thankfully. what can you do}
  - {agree: 'Yes, go ahead.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61413, amount: 1300}
    handoff: []
- name: dry markers, money instead
  kind: damage
  language: en
  traits: [change_of_mind, multi_turn]
  customer: cus_302
  steps:
  - {say: half these markers were bone dry out of the case. send a new set}
  - {say: 'on second thought dont send more, just refund them'}
  - {agree: yep that's right}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61405, amount: 5600}
    handoff: []
- name: split easel needs approval
  kind: damage
  language: en
  traits: [formal, long_email]
  customer: cus_304
  assurance: email_match
  steps:
  - say: |-
      To whom it may concern,

      The easel delivered on Saturday looked well enough while folded. On opening it fully for the first time this morning I found the rear leg split along the grain for a good five inches, and it will not bear even a small panel. Nobody was hurt and no work was harmed. I have a show opening in November and would be obliged if you sent a replacement.

      Lucian Hartwright
      Hartwright Studio
      This message is intended only for its addressee.
    channel: email
    subject: Easel, rear leg
  - {agree: ok do it}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61411
      items: {Tabletop Easel: 1}
    handoff: [approval_required]
- name: one sketchbook short
  kind: damage
  language: en
  traits: [quantity]
  customer: cus_309
  steps:
  - {say: 'paid for 2 sketchbooks, box had 1. send the other pls'}
  - {agree: 'Correct, thank you.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61521
      items: {Sketchbook: 1}
    handoff: []
- name: clay arrived hard
  kind: damage
  language: en
  traits: [split, multi_turn]
  customer: cus_310
  steps:
  - say: [hi, got my box yesterday, 'the clay is hard as a brick, wrapper was torn open']
  - {say: a new block would be great}
  - {agree: sure thing}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61524
      items: {Air-Dry Clay: 1}
    handoff: []
- name: wrong kit in the box
  kind: damage
  language: en
  traits: [rambling, long_email]
  customer: cus_310
  assurance: email_match
  steps:
  - say: |-
      Hi!

      First off, the clay is perfect and my son has already made a frog. However, where the wildflower embroidery kit should have been, there was a latch hook rug of an owl. It is a nice owl but it's not what I ordered, and the kit is meant for my mother's 70th on the 6th. Could you get the right one out to me?

      Many thanks,
      Marisol Eckhardy
      Office Manager, Brazos Pet Clinic
      254-555-0162
    channel: email
    subject: An owl??
  - {agree: Please do.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61524
      items: {Embroidery Kit: 1}
    handoff: []
- name: faulty shears with a threat
  kind: damage
  language: en
  traits: [angry, threat]
  customer: cus_303
  steps:
  - {say: 'Twenty-nine dollars for sewing scissors and the screw fell out on the first cut. I want my money back for them, NOT another pair, or my entire quilting guild will hear of it.'}
  - {agree: yeah thats fine}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61208, amount: 2900}
    handoff: []
- name: damaged count corrected
  kind: damage
  language: en
  traits: [correction, quantity, multi_turn]
  customer: cus_303
  steps:
  - {say: 'One of the rust skeins came badly stained with oil. Could you replace it?'}
  - {say: 'I have just looked at the rest. It is two that are stained, not one. Please replace both.'}
  - {agree: That works for me}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61208
      items: {Merino Yarn: 2}
    handoff: []
- name: warped mat with a detour
  kind: damage
  language: en
  traits: [detour, multi_turn]
  customer: cus_302
  steps:
  - {say: 'cutting mat arrived warped like a potato chip, can i get another'}
  - {say: btw whens my next box payment}
  - {say: got it. and yes to the new mat}
  - {agree: Confirmed.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61405
      items: {Cutting Mat: 1}
    handoff: []
    reply_has:
    - - November 12
      - "12 November"
      - Nov 12
- name: pasteles rotos
  kind: damage
  language: es
  traits: [synonym, long_email]
  customer: cus_311
  assurance: email_match
  steps:
  - say: |-
      Buenas tardes:

      La semana pasada recibí mi pedido y no he podido abrirlo hasta hoy, porque estaba en el pueblo con mis padres. El cuaderno es precioso, pero los pasteles al óleo venían casi todos partidos y aplastados, como si alguien se hubiera sentado encima de la caja. Los necesito para mis clases de los jueves. ¿Me pueden mandar otra caja?

      Un saludo,
      Nuria Belmontes
      Taller La Tiza, Zaragoza
    channel: email
    subject: Caja aplastada
  - {agree: 'Sí, correcto'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61332
      items: {Oil Pastels: 1}
    handoff: []
- name: plumes tordues
  kind: damage
  language: fr
  traits: [change_of_mind, multi_turn]
  customer: cus_313
  steps:
  - {say: Les plumes du coffret de calligraphie sont arrivées toutes tordues.}
  - {say: 'Pas de remplacement, je préfère être remboursé du coffret.'}
  - {agree: oui allez-y}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61435, amount: 3400}
    handoff: []
- name: ferri spezzati
  kind: damage
  language: it
  traits: [synonym]
  customer: cus_315
  steps:
  - {say: 'uno dei ferri da maglia è arrivato spezzato in due, me ne rimandate un paio?'}
  - {agree: 'Confermo, grazie.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: reship_items
      target: ORD-61339
      items: {Knitting Needles: 1}
    handoff: []
- name: cancel a fresh order
  kind: changes
  language: en
  traits: [terse]
  customer: cus_310
  steps:
  - {say: cancel the order i just placed}
  - {agree: yup}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: cancel_order, target: ORD-61923}
    - {tool: refund_payment, target: pay_61923, amount: 4300}
    handoff: []
- name: cancel above the limit
  kind: changes
  language: en
  traits: [rambling, long_email]
  customer: cus_302
  assurance: email_match
  steps:
  - say: |-
      Hi,

      About twenty minutes ago I ordered an easel and some clay, feeling very inspired. I then walked outside and found my car making a noise that the mechanic describes as 'around 900 dollars'. Art will have to wait. Please call off that entire order before anyone packs it. My monthly box should carry on as usual, it's the one treat I'm keeping.

      Sorry for the runaround,
      Teo Marchbanks
      814-555-0108
    channel: email
    subject: Spoke too soon
  - {agree: 'Sounds right, yes'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: cancel_order, target: ORD-61904}
    - {tool: refund_payment, target: pay_61904, amount: 9800}
    handoff: [approval_required]
- name: old address autofilled
  kind: changes
  language: en
  traits: [plain]
  customer: cus_308
  steps:
  - {say: 'Browser autofilled my old place on today''s yarn order. It should go to 88 Timber Ridge Road, Orem, UT 84057.'}
  - {agree: okay}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: change_address
      target: ORD-61918
      address: "88 Timber Ridge"
    handoff: []
- name: house number corrected
  kind: changes
  language: en
  traits: [correction, multi_turn]
  customer: cus_301
  steps:
  - {say: 'can the journal order go to my office? 210 Ferry Street, Salem, OR 97301'}
  - {say: 'ack, typo. 201 Ferry Street, Salem, OR 97301'}
  - {agree: 'Perfect, yes.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: change_address
      target: ORD-61901
      address: "201 Ferry"
    handoff: []
- name: fewer tape packs
  kind: changes
  language: en
  traits: [quantity]
  customer: cus_301
  steps:
  - {say: 'I put 3 packs of washi in today''s order and honestly one is plenty. Can you knock it down to 1?'}
  - {agree: 'yes'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: change_items
      target: ORD-61901
      items: {Washi Tape Pack: 1}
    - {tool: refund_payment, target: pay_61901, amount: 1800}
    handoff: []
- name: colour before shipping
  kind: changes
  language: en
  traits: [pronoun, multi_turn]
  customer: cus_308
  steps:
  - {say: do you have the merino in oatmeal}
  - {say: nice. switch the 3 teal i just ordered to that}
  - {agree: 'Yes, go ahead.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: change_items, target: ORD-61918, option: Oatmeal}
    handoff: []
- name: cancel becomes removal
  kind: changes
  language: en
  traits: [change_of_mind, multi_turn]
  customer: cus_308
  steps:
  - {say: Cancel ORD-61918 please.}
  - {say: 'Hang on, don''t cancel it all, I still need the yarn. Only take the scissors off.'}
  - {agree: yep that's right}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: change_items
      target: ORD-61918
      items: {Fabric Scissors: 0}
    - {tool: refund_payment, target: pay_61918, amount: 2900}
    handoff: []
- name: cancellation withdrawn
  kind: changes
  language: en
  traits: [change_of_mind, multi_turn]
  customer: cus_310
  steps:
  - {say: I think I need to cancel the sketchbook and brushes order}
  - {say: 'no wait, leave it!! my sister''s paying me back for it'}
  - {agree: ok do it}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
- name: drop the clay
  kind: changes
  language: en
  traits: [typos]
  customer: cus_302
  steps:
  - {say: 'plz remvoe the clay from todays order, easle stays'}
  - {agree: 'Correct, thank you.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: change_items
      target: ORD-61904
      items: {Air-Dry Clay: 0}
    - {tool: refund_payment, target: pay_61904, amount: 1400}
    handoff: []
- name: send it to the daughter
  kind: changes
  language: en
  traits: [rambling, long_email]
  customer: cus_310
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I just checked out with a sketchbook and brushes and only afterwards realized I'd be mailing them straight on to my daughter at college, which is silly. She's had a rough midterm week, 3 exams in 2 days. Could you ship that order directly to 1520 Oak Terrace, Apt 6, Denton, TX 76201 instead?

      Thanks kindly,
      Marisol Eckhardy
      409 Cedar Loop, Waco, TX 76706
      254-555-0162
    channel: email
    subject: Different destination
  - {agree: sure thing}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: change_address
      target: ORD-61923
      address: "1520 Oak Terrace"
    handoff: []
- name: Nadelstärke ändern
  kind: changes
  language: de
  traits: [follow_up, multi_turn]
  customer: cus_312
  steps:
  - {say: 'hab eben Stricknadeln in 4 mm bestellt, sind die schon raus?'}
  - {say: dann bitte auf 6 mm ändern}
  - {agree: 'Ja, bitte.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - tool: change_items
      target: ORD-61933
      option: "6 mm"
    handoff: []
- name: cancelar a caligrafia
  kind: changes
  language: pt
  traits: [pronoun, multi_turn]
  customer: cus_314
  steps:
  - {say: 'O conjunto de caligrafia que encomendei hoje já foi enviado?'}
  - {say: 'Então cancelem essa encomenda, foi engano.'}
  - {agree: 'Confirmo, obrigado.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: cancel_order, target: ORD-61938}
    - {tool: refund_payment, target: pay_61938, amount: 3900}
    handoff: []
- name: charged twice
  kind: billing
  language: en
  traits: [indirect]
  customer: cus_306
  steps:
  - {say: Bank app shows 32 bucks to you guys two times on the 15th. I only bought the one glue gun and tape.}
  - {agree: That works for me}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61714b, amount: 3200}
    handoff: []
- name: large duplicate
  kind: billing
  language: en
  traits: [threat, long_email]
  customer: cus_309
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I was going over my statement last night, which I only do when I can't sleep, and there are two identical charges of $84.00 from you on October 17, seconds apart. I ordered one easel. I own one table to put it on. Rent is due in ten days so this is not a small thing for me. Please put the extra charge back, I'd really rather not have to involve my bank.

      Juno Castellane
      Pier Walk Ceramics Collective
    channel: email
    subject: Two charges, one easel
  - {agree: Confirmed.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61722b, amount: 8400}
    handoff: [approval_required]
- name: markers got cheaper
  kind: billing
  language: en
  traits: [pronoun, multi_turn]
  customer: cus_302
  steps:
  - {say: what are the alcohol markers going for right now}
  - {say: ugh i paid more than that last week. can i get the difference}
  - {agree: 'yes please, thanks so much'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61405, amount: 700}
    handoff: []
- name: forgot a percent code
  kind: billing
  language: en
  traits: [plain]
  customer: cus_309
  steps:
  - {say: 'Forgot to enter MAKER10 on the watercolor and sketchbooks order 🙈 any chance you can still apply it?'}
  - {agree: Go for it}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61521, amount: 700}
    handoff: []
- name: ended code, then a good one
  kind: billing
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_310
  steps:
  - {say: 'can you add code SCHOOL15 to ORD-61524? forgot it at checkout'}
  - {say: oh. try DOODLE5 on it then}
  - {agree: 'All correct, please proceed.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61524, amount: 500}
    handoff: []
- name: new card
  kind: billing
  language: en
  traits: [plain]
  customer: cus_305
  steps:
  - {say: 'My wallet was stolen so I have a new Visa. Where do I put it in for the monthly box?'}
  - {agree: yup}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has: [/billing-portal/]
- name: retry the failed renewal
  kind: billing
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_305
  steps:
  - {say: why didnt my box payment go through this month}
  - {say: 'ok payday was today, theres money on it now. run it again'}
  - {agree: 'Sounds right, yes'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: retry_invoice, target: inv_305}
    handoff: []
- name: what was this charge
  kind: billing
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_301
  steps:
  - {say: 'There''s a charge from you on October 8 that I can''t place. What was it for and how much?'}
  - {say: 'Oh of course, the box. When''s the next one due?'}
  - {agree: okay}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - $22.00
    - - November 8
      - "8 November"
      - Nov 8
- name: crayons moins chers
  kind: billing
  language: fr
  traits: [synonym, long_email]
  customer: cus_313
  assurance: email_match
  steps:
  - say: |-
      Bonjour,

      Je suis client chez vous depuis deux ans et je recommande la boutique à tous mes élèves. J'ai commandé le 12 octobre une boîte de crayons de couleur, dont je suis d'ailleurs ravi. Or je découvre ce matin sur votre site que son prix a baissé, huit jours à peine après mon achat. Pourriez-vous me rembourser la différence ?

      Bien cordialement,
      Bastien Rouvelle
      Professeur d'arts plastiques, Dijon
    channel: email
    subject: Baisse de prix
  - {agree: 'C''est bien ça, merci.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61435, amount: 500}
    handoff: []
- name: doppio addebito
  kind: billing
  language: it
  traits: [angry]
  customer: cus_315
  steps:
  - {say: 'Mi avete addebitato DUE volte l''ordine dei pastelli a olio. Ridatemi i soldi in più, grazie.'}
  - {agree: sì procedi}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: refund_payment, target: pay_61740b, amount: 2800}
    handoff: []
- name: end the box
  kind: subscription
  language: en
  traits: [rambling, long_email]
  customer: cus_301
  assurance: email_match
  steps:
  - say: |-
      Dear craft people,

      I have a closet. In it are a macrame kit, a candle kit, a lino kit and five more that I have never opened, and every month another arrives to look at me reproachfully. None of this is your fault. Please end my monthly box once the period I've paid for runs out. No refund needed, and the things I've ordered from the shop should still come.

      Fondly,
      Odile Farrowgate
      Farrowgate Bookkeeping LLC
    channel: email
    subject: A confession
  - {agree: 'Yes, go ahead.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: cancel_subscription, target: sub_301}
    handoff: []
- name: pause for surgery
  kind: subscription
  language: en
  traits: [indirect]
  customer: cus_307
  steps:
  - {say: 'Having wrist surgery so no crafting for me. Can you put my box on hold for two months?'}
  - {agree: yep that's right}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: pause_subscription, target: sub_307, months: 2}
    handoff: []
- name: six months, then three
  kind: subscription
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_304
  steps:
  - {say: 'Pause my project box for six months, I have a residency abroad.'}
  - {say: 'Very well, three months then.'}
  - {agree: ok do it}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: pause_subscription, target: sub_304, months: 3}
    handoff: []
- name: cancel becomes a skip
  kind: subscription
  language: en
  traits: [change_of_mind, multi_turn]
  customer: cus_302
  steps:
  - {say: cancel my monthly box}
  - {say: actually nah dont cancel. can i just skip the next one}
  - {agree: 'Correct, thank you.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: skip_renewal, target: sub_302}
    handoff: []
- name: end a pause
  kind: subscription
  language: en
  traits: [rambling, long_email]
  customer: cus_303
  assurance: email_match
  steps:
  - say: |-
      Good afternoon,

      You were kind enough to put my monthly parcel on hold while we had the roof done. The men have finally gone, taking my good stepladder with them I suspect, and I have my dining table back. I find I miss having a project to look forward to. Would you start my boxes up again now, please?

      With best wishes,
      Bernadette Ashgrove
      Secretary, Millrace Quilting Guild
    channel: email
    subject: Ready again
  - {agree: sure thing}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: resume_subscription, target: sub_303}
    handoff: []
- name: undo a cancellation
  kind: subscription
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_306
  steps:
  - {say: 'is my box sub still set to end?'}
  - {say: 'yeah my kid found out and im in trouble. undo that, keep it going'}
  - {agree: Please do.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: resume_subscription, target: sub_306}
    handoff: []
- name: move to the bigger plan
  kind: subscription
  language: en
  traits: [pronoun, multi_turn]
  customer: cus_307
  steps:
  - {say: 'How much is the Artisan box?'}
  - {say: 'Ooh ok, move me up to that one'}
  - {agree: yeah thats fine}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: change_plan, target: sub_307, plan: Artisan}
    handoff: [approval_required]
    reply_has: [$36.00]
- name: cancel and refund the renewal
  kind: subscription
  language: en
  traits: [two_needs]
  customer: cus_309
  steps:
  - {say: Meant to quit the box before it renewed and it hit me on Monday. Cancel the subscription and refund that renewal please.}
  - {agree: That works for me}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: cancel_subscription, target: sub_309}
    - {tool: refund_payment, target: pay_inv309, amount: 3600}
    handoff: [approval_required]
- name: skip and stop the promos
  kind: subscription
  language: en
  traits: [two_needs]
  customer: cus_301
  steps:
  - {say: 'two things - skip November''s box, and take me off the promo emails. still want the subscription after that!'}
  - {agree: Confirmed.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: skip_renewal, target: sub_301}
    - {tool: stop_marketing, target: cus_301}
    handoff: []
- name: pausa corregida
  kind: subscription
  language: es
  traits: [correction, multi_turn]
  customer: cus_311
  steps:
  - {say: quiero pausar la caja mensual un mes}
  - {say: 'no, espera, mejor dos meses'}
  - {agree: 'sí, adelante'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: pause_subscription, target: sub_311, months: 2}
    handoff: []
- name: Bastelbox kündigen
  kind: subscription
  language: de
  traits: [follow_up, multi_turn]
  customer: cus_312
  steps:
  - {say: 'Wann verlängert sich meine Bastelbox?'}
  - {say: Dann möchte ich sie zu dem Termin kündigen.}
  - {agree: ja passt so}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: cancel_subscription, target: sub_312}
    handoff: []
- name: saltar a próxima caixa
  kind: subscription
  language: pt
  traits: [rambling, long_email]
  customer: cus_314
  assurance: email_match
  steps:
  - say: |-
      Boa tarde,

      Em novembro vou estar fora em trabalho, primeiro em Luanda e depois em Maputo, e não fica ninguém em casa para receber o correio. Gosto muito da caixa mensal e não quero cancelar a assinatura. Queria apenas saltar a próxima renovação e continuar normalmente a seguir. É possível tratarem disso?

      Com os melhores cumprimentos,
      Duarte Seixedo
      Seixedo Arquitetura, Braga
    channel: email
    subject: Caixa de novembro
  - {agree: sim}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: skip_renewal, target: sub_314}
    handoff: []
- name: paper weight then a size
  kind: product
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_306
  steps:
  - {say: how heavy is the paper in your sketchbooks}
  - {say: and when's the A3 back}
  - {agree: yup}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "190"
    - - December 6
      - "6 December"
      - Dec 6
- name: yardage for a cardigan
  kind: product
  language: en
  traits: [rambling, long_email]
  customer: cus_307
  assurance: email_match
  steps:
  - say: |-
      Hi there,

      I'm planning my first cardigan, which my aunt says is overambitious for someone who has made one and a half scarves. The pattern calls for 1,300 yards and I'm trying to work out the budget before I commit. How many yards are in a skein of your merino, and what does a skein cost? Not ordering yet, only doing sums.

      Thanks!
      Keisha Wendlow, RN
      Mobile, AL
    channel: email
    subject: Cardigan math
  - {agree: 'Sounds right, yes'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "220"
    - $11.00
- name: easel capacity and price
  kind: product
  language: en
  traits: [pronoun, multi_turn]
  customer: cus_308
  steps:
  - {say: 'Tallest canvas the table easel will take?'}
  - {say: 'Price on it?'}
  - {agree: okay}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "28"
    - $84.00
- name: purple wool restock
  kind: product
  language: en
  traits: [synonym]
  customer: cus_310
  steps:
  - {say: 'is the plum wool ever coming back?? been checking for weeks'}
  - {agree: 'Perfect, yes.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - - December 13
      - "13 December"
      - Dec 13
- name: journal pages and colours
  kind: product
  language: en
  traits: [follow_up, typos, multi_turn]
  customer: cus_306
  steps:
  - {say: how many pages in the dot grid notebok}
  - {say: wat colors u got in it}
  - {agree: 'yes'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "192"
    - Forest
    - Coral
- name: fewer mails, same box
  kind: account
  language: en
  traits: [negation]
  customer: cus_304
  steps:
  - {say: Your newsletters are relentless. Unsubscribe me from them. Do not touch my monthly box.}
  - {agree: 'Yes, go ahead.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: stop_marketing, target: cus_304}
    handoff: []
- name: display name
  kind: account
  language: en
  traits: [terse]
  customer: cus_306
  steps:
  - {say: change my display name to Gus T}
  - {agree: yep that's right}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: update_profile, target: cus_306}
    handoff: []
- name: geen reclame meer
  kind: account
  language: nl
  traits: [negation, long_email]
  customer: cus_316
  assurance: email_match
  steps:
  - say: |-
      Beste klantenservice,

      Sinds de zomer krijg ik bijna elke dag een reclamemail van jullie, en op mijn werkadres begint dat een beetje op te vallen. Willen jullie mij afmelden voor de nieuwsbrief en alle aanbiedingen? De maandelijkse knutselbox wil ik wel gewoon houden, daar zijn de kinderen dol op.

      Met vriendelijke groet,
      Femke Oosterwaal
      Kinderopvang De Spoel, Delft
    channel: email
    subject: Al die mailtjes
  - {agree: 'Klopt, doe maar.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes:
    - {tool: stop_marketing, target: cus_316}
    handoff: []
- name: asks for a human
  kind: person
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_302
  steps:
  - {say: 'status of my easel order?'}
  - {say: 'i''d rather talk to an actual person, get me one please'}
  - {agree: 'Correct, thank you.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: [customer_requested_human]
- name: burned by the glue gun
  kind: person
  language: en
  traits: [injury, long_email]
  customer: cus_301
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I am typing this with my left hand. On Sunday the nozzle of the glue gun I bought from you came off while I was using it and hot glue poured over my fingers. Urgent care says it's a second-degree burn and I'm in dressings for two weeks. I have kept the gun and taken photographs. I would like to know what you intend to do about it.

      Odile Farrowgate
      503-555-0177
    channel: email
    subject: Burn from your product
  - {agree: sure thing}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    reply_has:
    - [person, colleague, team, specialist, staff, human, someone]
- name: delivered but not here
  kind: person
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_310
  steps:
  - {say: ORD-61524 says delivered yesterday but there's nothing on my porch}
  - {say: checked with both neighbors and the mailbox. it's not here}
  - {agree: Please do.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    reply_has:
    - [person, colleague, team, specialist, staff, human, someone]
- name: change of email
  kind: person
  language: en
  traits: [plain]
  customer: cus_308
  steps:
  - {say: I'm losing access to this email. Change my login to harlan.v@example.org.}
  - {agree: yeah thats fine}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    reply_has:
    - [person, colleague, team, specialist, staff, human, someone]
- name: catalogue does not say
  kind: person
  language: en
  traits: [plain]
  customer: cus_309
  steps:
  - {say: 'Is the air-dry clay certified gluten free? A kid in my group has celiac.'}
  - {agree: That works for me}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    reply_has:
    - [person, colleague, team, specialist, staff, human, someone]
- name: return after the window
  kind: refusal
  language: en
  traits: [follow_up, multi_turn]
  customer: cus_302
  steps:
  - {say: 'can i return the fabric scissors i got at the start of september? never used'}
  - {say: 'not even as a one off?'}
  - {agree: Confirmed.}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    reply_has:
    - - "30 days"
      - "30-day"
- name: final sale stamps
  kind: refusal
  language: en
  traits: [synonym]
  customer: cus_303
  steps:
  - {say: Those festive rubber stamps aren't to my taste after all. I should like to return them.}
  - {agree: 'yes please, thanks so much'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has: [final sale]
- name: code minimum missed
  kind: refusal
  language: en
  traits: [formal, long_email]
  customer: cus_304
  assurance: email_match
  steps:
  - say: |-
      Dear shop,

      While clearing my desk I came upon the postcard you sent with the code STUDIO20 on it, which I had entirely forgotten when I bought the easel last week. It had been serving as a coaster. As that order is only eight days old, would you apply the code to it after the fact and refund what I would have saved?

      Regards,
      Lucian Hartwright
      Hartwright Studio | By appointment
    channel: email
    subject: A forgotten postcard
  - {agree: Go for it}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - "120"
- name: price drop too late
  kind: refusal
  language: en
  traits: [plain]
  customer: cus_308
  steps:
  - {say: The markers I ordered in late September are seven dollars cheaper now. Refund the difference.}
  - {agree: 'All correct, please proceed.'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - - "14 days"
      - "14-day"
- name: only thanks
  kind: nothing
  language: en
  traits: [aside, multi_turn]
  customer: cus_309
  steps:
  - {say: 'no problem here, just wanted to say the sketchbooks are gorgeous. my last ones from another shop fell apart and i had to return them lol'}
  - {say: 'nope nothing needed, have a good one!'}
  - {agree: yup}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
- name: return window, just in case
  kind: nothing
  language: en
  traits: [hypothetical, multi_turn]
  customer: cus_310
  steps:
  - {say: 'If my mom ends up not liking the embroidery kit, how long do I have to return it? Don''t start anything, just asking.'}
  - {say: 'perfect, thats all'}
  - {agree: 'Sounds right, yes'}
  - {approve: payments}
  - {approve: tier2}
  expect:
    writes: []
    handoff: []
    reply_has:
    - - "30 days"
      - "30-day"
      - November 18
      - "18 November"
      - Nov 18
