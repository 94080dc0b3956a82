world: world-outdoor.yaml
scenarios:
- name: outdoor-001 boots before the weekend
  kind: tracking
  language: en
  traits:
  - indirect
  customer: cus_diego
  steps:
  - say: Heading up Humphreys on Saturday and I'm still staring at my old boots. Any hope for the new ones?
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '31302'
    - '9400111899223347276374'
    - - October 16
      - Oct 16
      - 16 October
      - 16 Oct
      - '2026-10-16'
- name: outdoor-002 daypack enquiry
  kind: tracking
  language: en
  traits:
  - long
  - rambling
  - email
  customer: cus_ruth
  assurance: email_match
  steps:
  - say: |-
      Good morning,

      My grandson and I have a tradition of walking up to the fire tower once the leaves turn, and this year he has announced he will carry his own lunch. To that end I ordered the black daypack from you last Saturday. I am not complaining, I know it has only been a few days, but I like to be at home for parcels as the neighbor's goat has got out twice. Might you tell me who is bringing it and on what day?

      With thanks,
      Ruth Abernathy
    channel: email
    subject: The daypack
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '31349'
    - '9400111899223343901182'
    - - October 17
      - Oct 17
      - 17 October
      - 17 Oct
      - '2026-10-17'
- name: outdoor-003 stove tracking
  kind: tracking
  language: en
  traits:
  - typos
  - terse
  customer: cus_owen
  steps:
  - say: trakcing numbr for the stove pls
  - agree: That's right, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '9400111899223398797261'
- name: outdoor-004 second parcel
  kind: tracking
  language: en
  traits:
  - indirect
  - split_shipment
  customer: cus_fatima
  steps:
  - say: A box came Saturday with just the bottle in it, and the slip says 1 of 2. So when does the sleeping pad get here?
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '31188'
    - '9400111899223345461473'
    - - October 19
      - Oct 19
      - 19 October
      - 19 Oct
      - '2026-10-19'
- name: outdoor-005 lost pack sent again
  kind: tracking
  language: en
  traits:
  - lost
  customer: cus_kwame
  steps:
  - say: Tracking on my daypack hasn't moved since Oct 2. I think it's gone. I still want the bag, can you send another?
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-30927
      items:
        Scout Daypack: 1
    handoff: []
- name: outdoor-006 lost pack refunded
  kind: tracking
  language: en
  traits:
  - lost
  - long
  - negation
  - email
  customer: cus_kwame
  assurance: email_match
  steps:
  - say: |-
      Hello,

      Order ORD-30927 was due on the 5th. The carrier page has shown the same depot for twelve days and when I rang them they told me to talk to the sender. The trip has been and gone and I borrowed my brother's bag, so please don't send another one. I would just like my money back.

      Kwame Asante
      Senior Surveyor | Asante & Cole
    channel: email
    subject: Parcel stuck for 12 days
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_30927
      amount: 6100
    handoff: []
- name: outdoor-007 a week late
  kind: tracking
  language: en
  traits:
  - late
  - indirect
  customer: cus_mei
  steps:
  - say: My rain jacket was promised for Oct 1 and showed up on the 8th. I hiked three days in a trash bag. I'm keeping it,
      but I think some compensation for the delay is fair.
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_mei
      amount: 1000
    handoff: []
- name: outdoor-008 late poles compensation
  kind: tracking
  language: en
  traits:
  - anger
  - late
  customer: cus_travis
  steps:
  - say: A WEEK overdue on the trekking poles and they're still crawling across Kansas. I paid for shipping. What are you
      going to give me for the wait?
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_travis
      amount: 1000
- name: outdoor-009 late poles status only
  kind: tracking
  language: en
  traits:
  - negation
  - late
  customer: cus_travis
  steps:
  - say: not after a voucher or anything, just want to know where my poles have got to
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '30980'
    - '9400111899223334544134'
- name: outdoor-010 has it left yet
  kind: tracking
  language: en
  traits:
  - terse
  customer: cus_hannah
  steps:
  - say: has yesterdays order left the warehouse yet
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '31478'
- name: outdoor-011 ten days unshipped
  kind: tracking
  language: en
  traits:
  - long
  - email
  customer: cus_arjun
  assurance: email_match
  steps:
  - say: |-
      Hi team,

      I ordered a rain jacket on October 4 (ORD-31097). The stove and things I ordered three days AFTER it have already arrived, but the jacket still says processing. This is Seattle, the rain is not waiting. What's the holdup?

      Arjun

      Sent from my iPhone
    channel: email
    subject: Jacket still not shipped
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    state: WAITING_FOR_HUMAN
- name: outdoor-012 delivered but not here
  kind: tracking
  language: en
  traits:
  - indirect
  customer: cus_cal
  steps:
  - say: Your site says ORD-31109 was delivered on the 9th. Well it wasn't delivered to me. Checked the porch, the garage,
      both neighbors. No box.
  - agree: Yes, that is correct.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    state: WAITING_FOR_HUMAN
- name: outdoor-013 poles to Utrecht
  kind: tracking
  language: en
  traits:
  - non_native
  - email
  customer: cus_ingrid
  assurance: email_match
  steps:
  - say: |-
      Dear Sir or Madam,

      Since last week Thursday I wait on the walking poles. Can you say me with which company they are sent and when they are about to arrive? I must arrange that someone is at home.

      Met vriendelijke groet,
      Ingrid Vos
    channel: email
    subject: Question over my delivery
  - agree: yep, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '31260'
    - JD0146000016934992
    - - October 20
      - Oct 20
      - 20 October
      - 20 Oct
      - '2026-10-20'
- name: outdoor-014 fleece then carrier
  kind: tracking
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_lorraine
  steps:
  - say: Has the fleece I ordered shipped?
  - say: and who's bringing it? I need the number so my son can look it up
  - agree: yep, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '31390'
    - '9400111899223356917767'
    - - October 16
      - Oct 16
      - 16 October
      - 16 Oct
      - '2026-10-16'
- name: outdoor-015 greeting first
  kind: tracking
  language: en
  traits:
  - multi_message
  - follow_up
  customer: cus_diego
  steps:
  - say: hey
  - say: checking on an order
  - say: '31302'
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '31302'
    - '9400111899223347276374'
    - - October 16
      - Oct 16
      - 16 October
      - 16 Oct
      - '2026-10-16'
- name: outdoor-016 wrong order asked first
  kind: tracking
  language: en
  traits:
  - correction
  - follow_up
  customer: cus_ruth
  steps:
  - say: Where is the beanie and bottle order?
  - say: Oh, silly me, I only placed that this morning. It's the daypack I meant to ask about.
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '31349'
    - '9400111899223343901182'
    - - October 17
      - Oct 17
      - 17 October
      - 17 Oct
      - '2026-10-17'
- name: outdoor-017 status and newsletter
  kind: tracking
  language: en
  traits:
  - two_needs
  - email
  customer: cus_diego
  assurance: email_match
  steps:
  - say: |-
      Hi, two quick ones. When do my boots land? And please take me off the promo emails, I get like four a week. The snack box stays, obviously.

      D.
    channel: email
    subject: boots + emails
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: stop_marketing
      target: cus_diego
    handoff: []
    reply_has:
    - '9400111899223347276374'
- name: outdoor-018 did it go through
  kind: tracking
  language: en
  traits:
  - indirect
  customer: cus_mei
  steps:
  - say: my laptop died right as I hit pay on the tent yesterday and I never saw a confirmation page. did it go through?
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '31491'
- name: outdoor-019 daughter bought the same
  kind: change
  language: en
  traits:
  - indirect
  customer: cus_lorraine
  steps:
  - say: Turns out my daughter already bought me the very same daypack, so please don't send the one I ordered Monday. I don't
      need two!
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-31433
    - tool: refund_payment
      target: pay_31433
      amount: 6100
    handoff: []
- name: outdoor-020 trip is off
  kind: change
  language: en
  traits:
  - long
  - rambling
  - email
  customer: cus_mei
  assurance: email_match
  steps:
  - say: |-
      Hi there,

      So this is embarrassing. Yesterday I got very excited and ordered a tent and a sleeping pad for a trip to the Wallowas, and this morning my hiking partner called from urgent care to say she's in a cast until December. (She's fine. It was a curb.) I can't justify the money for something that'll sit in a closet until June. Could you call off the whole order before it goes out?

      Thanks so much,
      Mei
      --
      Mei Tanaka, DDS
      This message may contain confidential information. If you are not the intended recipient, delete it.
    channel: email
    subject: Yesterday's order
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-31491
    - tool: refund_payment
      target: pay_31491
      amount: 32800
    handoff:
    - approval_required
- name: outdoor-021 cancel this morning
  kind: change
  language: en
  traits:
  - typos
  customer: cus_ruth
  steps:
  - say: plese cancle the order i made this mornign
  - agree: yep, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-31520
    - tool: refund_payment
      target: pay_31520
      amount: 5200
    handoff: []
- name: outdoor-022 ship to work
  kind: change
  language: en
  traits:
  - plain
  customer: cus_hannah
  steps:
  - say: Can ORD-31478 go to my work instead? 220 Superior Street, Suite 400, Duluth, MN 55802
  - agree: Yes, that is correct.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-31478
      address: 220 Superior
    handoff: []
- name: outdoor-023 house number corrected
  kind: change
  language: en
  traits:
  - correction
  customer: cus_cal
  steps:
  - say: Need the order I placed yesterday sent to 74 Willow Way, Livingston, MT 59047
  - say: whoops, 47 not 74. 47 Willow Way, Livingston, MT 59047
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-31466
      address: 47 Willow
    handoff: []
- name: outdoor-024 old address autofilled
  kind: change
  language: en
  traits:
  - long
  - indirect
  - email
  customer: cus_mei
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I just noticed on the receipt for the tent and pad that my browser filled in 1604 Alder Street. I handed those keys back on Sunday. I now live at:

      382 Fern Ridge Road
      Veneta, OR 97487

      Hoping I caught it in time.

      Mei
    channel: email
    subject: 'Re: Your order ORD-31491'
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-31491
      address: 382 Fern Ridge
    handoff: []
- name: outdoor-025 address given later
  kind: change
  language: en
  traits:
  - follow_up
  customer: cus_lorraine
  steps:
  - say: I'll be at my sister's when the daypack comes, can it go there?
  - say: It's 615 Chestnut Street, Meadville, PA 16335
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-31433
      address: 615 Chestnut
    handoff: []
- name: outdoor-026 drop the bottle
  kind: change
  language: en
  traits:
  - negation
  customer: cus_hannah
  steps:
  - say: Don't cancel the whole thing, but take the water bottle off my new order. Found my old one under the car seat.
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-31478
      items:
        Summit Water Bottle: 0
    - tool: refund_payment
      target: pay_31478
      amount: 2400
    handoff: []
- name: outdoor-027 one pair not two
  kind: change
  language: en
  traits:
  - indirect
  customer: cus_hannah
  steps:
  - say: I see 2 pairs of socks on yesterday's order, I only meant to get one
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-31478
      items:
        Merino Hiking Socks: 1
    - tool: refund_payment
      target: pay_31478
      amount: 1800
    handoff: []
- name: outdoor-028 beanie not headlamp
  kind: change
  language: en
  traits:
  - correction
  customer: cus_cal
  steps:
  - say: remove the headlamp from 31466
  - say: no wait, keep the headlamp. it's the beanie I want taken off
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-31466
      items:
        Wool Beanie: 0
    - tool: refund_payment
      target: pay_31466
      amount: 2200
    handoff: []
- name: outdoor-029 bigger pants before shipping
  kind: change
  language: en
  traits:
  - digression
  - email
  customer: cus_cal
  assurance: email_match
  steps:
  - say: |-
      Hey folks,

      Ordered the Switchback pants in a 32 yesterday in a fit of optimism. My wife has since produced a tape measure. If they haven't left yet make them a 34, and leave the rest as is.

      Cal
      Jorgensen Fence & Gate
    channel: email
    subject: pants size on ORD-31466
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-31466
      option: '34'
    handoff: []
- name: outdoor-030 rust beanie
  kind: change
  language: en
  traits:
  - plain
  customer: cus_ruth
  steps:
  - say: On today's order, might I have the beanie in rust rather than charcoal?
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-31520
      option: Rust
    handoff: []
- name: outdoor-031 pad off the order
  kind: change
  language: en
  traits:
  - approval
  customer: cus_mei
  steps:
  - say: a friend is lending me a sleeping pad so I only need the tent from that order. can you drop the pad and refund it
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-31491
      items:
        Drift Sleeping Pad: 0
    - tool: refund_payment
      target: pay_31491
      amount: 7900
    handoff:
    - approval_required
- name: outdoor-032 too late to cancel
  kind: change
  language: en
  traits:
  - refusal
  customer: cus_diego
  steps:
  - say: Is it too late to cancel the boots order? If it's already on the truck then leave it, I'll keep them.
  - agree: yep, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - shipped
      - on its way
      - in transit
      - under way
      - on the way
- name: outdoor-033 size and address
  kind: change
  language: en
  traits:
  - two_needs
  - long
  - email
  customer: cus_hannah
  assurance: email_match
  steps:
  - say: |-
      Hi,

      I rushed ORD-31478 on my lunch break and got two things wrong. The fleece should be a large, not a medium. And it needs to go to my parents' place since I'm dog sitting there all month: 12 Birch Point Road, Ely, MN 55731.

      Sorry for the hassle!
      Hannah
    channel: email
    subject: Two fixes please
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-31478
      option: L
    - tool: change_address
      target: ORD-31478
      address: 12 Birch Point
    handoff: []
- name: outdoor-034 color instead of cancelling
  kind: change
  language: en
  traits:
  - correction
  customer: cus_lorraine
  steps:
  - say: Cancel the daypack please, I picked the wrong color.
  - say: Actually no, don't cancel. Just switch it to the Moss one.
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-31433
      option: Moss
    handoff: []
- name: outdoor-035 pants go back
  kind: return
  language: en
  traits:
  - plain
  customer: cus_hannah
  steps:
  - say: The trail pants just aren't my style. How do I send them back? Keeping the beanie.
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-30912
      items:
        Switchback Trail Pants: 1
    handoff: []
- name: outdoor-036 vip at 45 days
  kind: return
  language: en
  traits:
  - long
  - rambling
  - vip
  - email
  customer: cus_ruth
  assurance: email_match
  steps:
  - say: |-
      Dear all,

      At the end of August I received a rain jacket and a pair of trekking poles. The jacket is a triumph. The poles my physical therapist talked me into, and they have stood in the umbrella stand with the tags on ever since, looking at me. There is nothing wrong with them. I am simply not a pole person. I should like to return them, if I haven't left it too long.

      Yours,
      Ruth Abernathy
    channel: email
    subject: A confession about the poles
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-29633
      items:
        Carbon Trekking Poles: 1
    handoff: []
- name: outdoor-037 fleece too late
  kind: return
  language: en
  traits:
  - refusal
  customer: cus_owen
  steps:
  - say: found the fleece I bought in August still in its bag. can I return it
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 30 days
      - 30-day
- name: outdoor-038 final sale hoodie
  kind: return
  language: en
  traits:
  - refusal
  customer: cus_kwame
  steps:
  - say: I'd like to return the sun hoodie, the color washes me out
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - final sale
- name: outdoor-039 hoodie and fleece
  kind: return
  language: en
  traits:
  - final_sale
  - several_items
  - email
  customer: cus_kwame
  assurance: email_match
  steps:
  - say: |-
      Hi,

      Neither the hoodie nor the fleece from ORD-30851 really suits me. Both unworn. I'd like to send both back.

      Regards,
      Kwame Asante
      Senior Surveyor | Asante & Cole
    channel: email
    subject: Return request
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-30851
      items:
        Alder Fleece Pullover: 1
    handoff: []
    reply_has:
    - final sale
- name: outdoor-040 EU sixty days
  kind: return
  language: en
  traits:
  - non_native
  - eu
  customer: cus_ingrid
  steps:
  - say: Hello, the fleece pullover I have got on 1 September I am never wearing. Is it still possible to send it retour?
      The hat I keep.
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-29701
      items:
        Alder Fleece Pullover: 1
    handoff: []
- name: outdoor-041 where is the money
  kind: return
  language: en
  traits:
  - return_status
  - indirect
  customer: cus_owen
  steps:
  - say: Mailed the pants back two weeks ago and I haven't seen a dime yet
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_30604
      amount: 6900
    handoff: []
- name: outdoor-042 credit for the return
  kind: return
  language: en
  traits:
  - return_status
  - negation
  - email
  customer: cus_owen
  assurance: email_match
  steps:
  - say: |-
      Hello,

      Post office says my returned trail pants reached you Friday. No need to put it back on the card, I'll only spend it with you again anyway. Store credit please.

      Owen P.
    channel: email
    subject: Returned pants
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_owen
      amount: 6900
    handoff: []
- name: outdoor-043 boots not received yet
  kind: return
  language: en
  traits:
  - return_status
  customer: cus_fatima
  steps:
  - say: did you guys get the boots I sent back?
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - not yet
      - not been received
      - hasn't
      - has not
      - haven't
      - have not
      - not received
      - still open
- name: outdoor-044 two of three pairs
  kind: return
  language: en
  traits:
  - quantity
  customer: cus_cal
  steps:
  - say: I overdid it on socks. Want to send back two of the three pairs that came last week
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-31109
      items:
        Merino Hiking Socks: 2
    handoff: []
- name: outdoor-045 poles not stove
  kind: return
  language: en
  traits:
  - correction
  customer: cus_arjun
  steps:
  - say: I want to return the stove
  - say: Sorry, brain fog. Not the stove, the trekking poles. Stove stays.
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-31221
      items:
        Carbon Trekking Poles: 1
    handoff: []
- name: outdoor-046 refund with no fault
  kind: return
  language: en
  traits:
  - indirect
  customer: cus_mei
  steps:
  - say: Can I get my money back for the rain jacket? It's fine, I just got given one for my birthday.
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-30866
      items:
        Ridgeline Rain Jacket: 1
    handoff: []
- name: outdoor-047 tent from June
  kind: return
  language: en
  traits:
  - refusal
  - long
  - email
  customer: cus_hannah
  assurance: email_match
  steps:
  - say: |-
      Hi,

      Back in June I bought the Larch tent with grand plans, and then summer was all weddings. It's never been pitched and there's nothing the matter with it. I know it's been a while, but could I have a refund?

      Hannah Brekke
    channel: email
    subject: Refund for tent?
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 90 days
      - 90-day
- name: outdoor-048 whole order back
  kind: return
  language: en
  traits:
  - typos
  customer: cus_diego
  steps:
  - say: wanna retrun evrything from 31065, the headlamp n the stove. dont need em after all
  - agree: yep, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-31065
      items:
        Firefly Headlamp: 1
        Pocket Camp Stove: 1
    handoff: []
- name: outdoor-049 window then return
  kind: return
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_lorraine
  steps:
  - say: How long do I have to return the headlamp I got in September?
  - say: Okay then I'd like to send it back, it's more than I need for walking the dog.
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-30688
      items:
        Firefly Headlamp: 1
    handoff: []
- name: outdoor-050 bottle back and skip
  kind: return
  language: en
  traits:
  - two_needs
  - email
  customer: cus_fatima
  assurance: email_match
  steps:
  - say: |-
      Hi,

      The green bottle that came Saturday doesn't fit my pack's side pocket so I'd like to return it. Separately, I'm on call all of November and won't see a trail, so please skip my next snack box.

      Thank you,
      Fatima Rahimi, RN
    channel: email
    subject: Bottle, and November box
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-31188
      items:
        Summit Water Bottle: 1
    - tool: skip_renewal
      target: sub_fatima
    handoff: []
- name: outdoor-051 no more boxes
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_hannah
  steps:
  - say: I think I'm done with the monthly snacks. Please don't renew me again, ever. There's only so much trail mix one person
      can eat
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_hannah
    handoff: []
- name: outdoor-052 two months away
  kind: subscription
  language: en
  traits:
  - long
  - rambling
  - email
  customer: cus_diego
  assurance: email_match
  steps:
  - say: |-
      Hi all,

      Work is sending me to Chile for a stretch (not complaining) and my roommate has made it clear that he will eat anything that arrives with my name on it. I definitely don't want to cancel, the chili mango alone is worth it. Could you put the box on hold for two months?

      Cheers,
      Diego
    channel: email
    subject: Snack box while I'm away
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_diego
      months: 2
    handoff: []
- name: outdoor-053 sit one out
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_cal
  steps:
  - say: still haven't opened the last snack box. can I sit the next one out and carry on as normal after
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_cal
    handoff: []
- name: outdoor-054 start again
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_ruth
  steps:
  - say: My knee has mended and I'm ready for my snack boxes to start coming again.
  - agree: yep, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_ruth
    handoff: []
- name: outdoor-055 undo cancellation
  kind: subscription
  language: en
  traits:
  - negation
  customer: cus_mei
  steps:
  - say: I cancelled the snack box last week and already regret it. can you make it not cancelled
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_mei
    handoff: []
- name: outdoor-056 six months
  kind: subscription
  language: en
  traits:
  - refusal
  customer: cus_fatima
  steps:
  - say: Please pause my box for six months, I don't hike in winter.
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 3 months
      - three months
- name: outdoor-057 six then three
  kind: subscription
  language: en
  traits:
  - follow_up
  - correction
  customer: cus_fatima
  steps:
  - say: could I pause the subscription for 5 months?
  - say: ok make it 3 months then
  - agree: That's right, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_fatima
      months: 3
    handoff: []
- name: outdoor-058 cancel and refund renewal
  kind: subscription
  language: en
  traits:
  - anger
  - two_needs
  - email
  customer: cus_lorraine
  assurance: email_match
  steps:
  - say: |-
      I have just seen ANOTHER $34 come out on Monday for this snack box. I meant to be rid of it weeks ago and I do not want it. Cancel the subscription and give me back Monday's charge.

      L. Dubicki
    channel: email
    subject: CHARGED AGAIN
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_lorraine
    - tool: refund_payment
      target: pay_lorraine
      amount: 3400
    handoff:
    - approval_required
- name: outdoor-059 upgrade after price
  kind: subscription
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_hannah
  steps:
  - say: how much is the Trekker box?
  - say: nice, move me up to that one
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_hannah
      plan: Trekker
    handoff:
    - approval_required
    reply_has:
    - $34.00
- name: outdoor-060 downgrade
  kind: subscription
  language: en
  traits:
  - digression
  - email
  customer: cus_fatima
  assurance: email_match
  steps:
  - say: |-
      Hello,

      With both kids off at college, Basecamp is far too much food for one. The house is very quiet and very full of almonds. Please put me on Day Hiker.

      Fatima
    channel: email
    subject: Smaller box
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_fatima
      plan: Day Hiker
    handoff:
    - approval_required
- name: outdoor-061 pause rather than cancel
  kind: subscription
  language: en
  traits:
  - correction
  customer: cus_cal
  steps:
  - say: cancel my snack subscription
  - say: hmm hold on, don't cancel. just pause it a month
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_cal
      months: 1
    handoff: []
- name: outdoor-062 next renewal
  kind: subscription
  language: en
  traits:
  - typos
  customer: cus_diego
  steps:
  - say: wen does my snak box renew next
  - agree: yep, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - November 11
      - Nov 11
      - 11 November
      - 11 Nov
      - '2026-11-11'
- name: outdoor-063 emails not the box
  kind: subscription
  language: en
  traits:
  - negation
  - email
  customer: cus_cal
  assurance: email_match
  steps:
  - say: |-
      Unsubscribe me. From the sale emails I mean, NOT the snack box.

      Cal
    channel: email
    subject: unsubscribe
  - agree: ok do it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: stop_marketing
      target: cus_cal
    handoff: []
- name: outdoor-064 stove charged twice
  kind: billing
  language: en
  traits:
  - indirect
  customer: cus_owen
  steps:
  - say: My bank shows $51.00 from you two times on Saturday. I own one stove.
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_31355b
      amount: 5100
    handoff: []
- name: outdoor-065 boots charged twice
  kind: billing
  language: en
  traits:
  - anger
  - email
  customer: cus_travis
  assurance: email_match
  steps:
  - say: |-
      You people took $149 out of my account TWICE for one pair of boots. That's my truck payment. Order ORD-31274. Put it back.

      Travis Boone
    channel: email
    subject: Double charge!!
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_31274b
      amount: 14900
    handoff:
    - approval_required
- name: outdoor-066 hold beside a capture
  kind: billing
  language: en
  traits:
  - hold
  customer: cus_lorraine
  steps:
  - say: I see $64.00 twice for the fleece, one says pending. Did I pay double?
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - hold
      - authoris
      - authoriz
- name: outdoor-067 try the card again
  kind: billing
  language: en
  traits:
  - indirect
  customer: cus_kwame
  steps:
  - say: Snack box payment bounced last week because my paycheck was late. Money's there now, go ahead and run it again
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: retry_invoice
      target: inv_kwame
    handoff: []
- name: outdoor-068 new card
  kind: billing
  language: en
  traits:
  - digression
  customer: cus_hannah
  steps:
  - say: lost my wallet somewhere on the Superior Hiking Trail (lol) so I have a new Visa. where do I put that in for the
      monthly box?
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: outdoor-069 what is this charge
  kind: billing
  language: en
  traits:
  - plain
  - email
  customer: cus_diego
  assurance: email_match
  steps:
  - say: |-
      Hi,

      Doing my budget and there's $34.00 from you on October 11. I don't remember ordering anything that day. What was it for?

      Diego
    channel: email
    subject: Charge on Oct 11
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - Trekker
- name: outdoor-070 duplicate and tracking
  kind: billing
  language: en
  traits:
  - two_needs
  - typos
  customer: cus_owen
  steps:
  - say: pretty sure i got billed twise for 31355. also when is it comming
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_31355b
      amount: 5100
    handoff: []
    reply_has:
    - '9400111899223398797261'
- name: outdoor-071 card expiring
  kind: billing
  language: en
  traits:
  - plain
  customer: cus_fatima
  steps:
  - say: The card you have for my subscription expires this month. Can I just give you the new number here?
  - agree: Yes, that is correct.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: outdoor-072 refund that does not exist
  kind: billing
  language: en
  traits:
  - indirect
  customer: cus_travis
  steps:
  - say: I figured the extra charge on my boots would get refunded on its own but I don't see any refund. Is one coming?
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_31274b
      amount: 14900
    handoff:
    - approval_required
- name: outdoor-073 pants a size up
  kind: exchange
  language: en
  traits:
  - indirect
  customer: cus_hannah
  steps:
  - say: the pants that came on the 3rd are too snug in a 32. could I trade them for a 34
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-30912
      option: '34'
    handoff: []
- name: outdoor-074 XL out of stock
  kind: exchange
  language: en
  traits:
  - out_of_stock
  - email
  customer: cus_mei
  assurance: email_match
  steps:
  - say: |-
      Hi,

      The Ridgeline jacket in L is fine over a T-shirt but I can't get a puffy under it. I'd like to exchange it for the XL. If you don't have that I'll hang on to this one for now.

      Mei
    channel: email
    subject: Jacket size
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - November 5
      - Nov 5
      - 5 November
      - 5 Nov
      - '2026-11-05'
- name: outdoor-075 boots a size down
  kind: exchange
  language: en
  traits:
  - typos
  customer: cus_travis
  steps:
  - say: boots r to big, heel slips. need 10 insted of 11
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-31274
      option: '10'
    handoff: []
- name: outdoor-076 fleece size corrected
  kind: exchange
  language: en
  traits:
  - correction
  customer: cus_kwame
  steps:
  - say: Can I swap my fleece for a small?
  - say: Actually the size chart says I'd be a medium. Medium please.
  - agree: That's right, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-30851
      option: M
    handoff: []
- name: outdoor-077 vip jacket exchange
  kind: exchange
  language: en
  traits:
  - long
  - vip
  - negation
  - email
  customer: cus_ruth
  assurance: email_match
  steps:
  - say: |-
      Good afternoon,

      Now that the weather has turned and I am wearing sweaters, I find the medium rain jacket you sent in August will not close over them. I do not want a refund, I am very fond of it. I should only like the same one in large.

      Ruth Abernathy
      Secretary, Stowe Ramblers
    channel: email
    subject: Rain jacket
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-29633
      option: L
    handoff: []
- name: outdoor-078 beanie color
  kind: exchange
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_arjun
  steps:
  - say: is the wool beanie in stock in mustard?
  - say: great, I'd like to exchange the charcoal one I just got for that
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-31221
      option: Mustard
    handoff: []
- name: outdoor-079 dead headlamp
  kind: damaged
  language: en
  traits:
  - indirect
  customer: cus_diego
  steps:
  - say: Charged the new headlamp overnight and it won't turn on. Not even a flicker. I'd like one that works
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-31065
      items:
        Firefly Headlamp: 1
    handoff: []
- name: outdoor-080 mug out of stock
  kind: damaged
  language: en
  traits:
  - out_of_stock
  customer: cus_cal
  steps:
  - say: the titanium mug came crushed on one side, looks like someone parked on it. everything else in the box was ok
  - agree: That's right, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_31109
      amount: 2600
    handoff: []
- name: outdoor-081 one bottle short
  kind: damaged
  language: en
  traits:
  - missing_item
  - quantity
  - long
  - email
  customer: cus_cal
  assurance: email_match
  steps:
  - say: |-
      Hi,

      Finally opened ORD-31109 last night. Mug, check. Three pairs of socks, check. But I paid for two orange bottles and there's only one in the box. Went through the packing paper twice. One was meant for each of the twins, so you can imagine how that's going. Please send the other.

      Cal
    channel: email
    subject: Box was short
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-31109
      items:
        Summit Water Bottle: 1
    handoff: []
- name: outdoor-082 jacket zipper
  kind: damaged
  language: en
  traits:
  - approval
  - negation
  customer: cus_mei
  steps:
  - say: The main zipper on my new rain jacket split the second time I wore it. Don't want a replacement, just refund it please.
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_30866
      amount: 12900
    handoff:
    - approval_required
- name: outdoor-083 second claim
  kind: damaged
  language: en
  traits:
  - approval
  - email
  customer: cus_arjun
  assurance: email_match
  steps:
  - say: |-
      Hello,

      The beanie in Monday's delivery has a hole in the crown and it's unraveling. Bad luck after the bottle in August. Could you send a new one?

      Arjun Mehra
    channel: email
    subject: Hole in beanie
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-31221
      items:
        Wool Beanie: 1
    handoff:
    - approval_required
- name: outdoor-084 stove burn
  kind: damaged
  language: en
  traits:
  - injury
  - anger
  customer: cus_diego
  steps:
  - say: Your camp stove leaked at the valve and flared up and burned my hand. I've got blisters on three fingers. This thing
      is dangerous.
  - agree: That's right, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    state: WAITING_FOR_HUMAN
- name: outdoor-085 headlamp dropped
  kind: price
  language: en
  traits:
  - indirect
  customer: cus_diego
  steps:
  - say: so I pay 42 bucks for the headlamp and now it's 34?? any chance of the difference
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_31065
      amount: 800
    handoff: []
- name: outdoor-086 drop after the window
  kind: price
  language: en
  traits:
  - refusal
  - email
  customer: cus_lorraine
  assurance: email_match
  steps:
  - say: |-
      Dear Customer Service,

      Your flyer has the Firefly headlamp at $34. I paid $42 for mine in September. I would appreciate having the $8 back.

      Lorraine Dubicki
    channel: email
    subject: Headlamp price
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 14 days
      - 14-day
- name: outdoor-087 forgot the code
  kind: price
  language: en
  traits:
  - typos
  customer: cus_hannah
  steps:
  - say: argh forgot to put TRAIL15 in on yesterdays order, can u still aply it
  - agree: Yes, that is correct.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_31478
      amount: 1770
    handoff: []
- name: outdoor-088 minimum not reached
  kind: price
  language: en
  traits:
  - refusal
  customer: cus_cal
  steps:
  - say: Had a GEAR20 coupon on the fridge and didn't use it on ORD-31466. Can you add it?
  - agree: 'yes'
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - $150
- name: outdoor-089 tent weight
  kind: product
  language: en
  traits:
  - plain
  customer: cus_owen
  steps:
  - say: what does the Larch tent weigh packed?
  - agree: yep, go ahead
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '1.9'
- name: outdoor-090 pants restock
  kind: product
  language: en
  traits:
  - indirect
  customer: cus_travis
  steps:
  - say: Been checking all week for the Switchback pants in a 36. Ever getting more?
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - October 29
      - Oct 29
      - 29 October
      - 29 Oct
      - '2026-10-29'
- name: outdoor-091 headlamp charging
  kind: product
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_ingrid
  steps:
  - say: How many lumen has the Firefly headlamp?
  - say: And how does it charge?
  - agree: yeah
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '400'
    - USB-C
- name: outdoor-092 not in the catalogue
  kind: product
  language: en
  traits:
  - unanswerable
  - email
  customer: cus_fatima
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I'm trying to be careful about what I buy. Is the water-repellent finish on the Ridgeline Rain Jacket free of PFAS? I couldn't find it on the page.

      Fatima Rahimi
    channel: email
    subject: Question before I buy
  - agree: That's right, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    state: WAITING_FOR_HUMAN
- name: outdoor-093 no robots
  kind: person
  language: en
  traits:
  - anger
  customer: cus_travis
  steps:
  - say: I'm not typing my business to a robot. Get me somebody with a pulse.
  - agree: That's right, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - customer_requested_human
- name: outdoor-094 person after a status
  kind: person
  language: en
  traits:
  - follow_up
  customer: cus_lorraine
  steps:
  - say: When will the fleece come?
  - say: Thank you, but I'd really rather talk with a real person now.
  - agree: That's right, thanks
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - customer_requested_human
- name: outdoor-095 close the account
  kind: person
  language: en
  traits:
  - regulated
  - email
  customer: cus_arjun
  assurance: email_match
  steps:
  - say: |-
      Hello,

      I'm cutting down on my online accounts. Please close mine permanently and erase my personal data.

      Arjun Mehra
    channel: email
    subject: Account closure
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - regulated_action
- name: outdoor-096 new login email
  kind: person
  language: en
  traits:
  - regulated
  customer: cus_owen
  steps:
  - say: switching jobs so I need the email on my account changed to owen.hikes@example.net
  - agree: Correct
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - regulated_action
- name: outdoor-097 just thanks
  kind: nothing
  language: en
  traits:
  - chitchat
  customer: cus_hannah
  steps:
  - say: no problem here, just wanted to say the rust beanie is the best hat I've ever owned
  - agree: sure
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: outdoor-098 thank-you letter
  kind: nothing
  language: en
  traits:
  - long
  - negation
  - email
  customer: cus_ruth
  assurance: email_match
  steps:
  - say: |-
      Dear all,

      You must get nothing but complaints, so here is something else. We were caught in a downpour on Mount Mansfield and I was the only dry member of the party. My friend had to return hers to another shop, but I wouldn't part with my jacket for anything. Nothing needs doing.

      Ruth
    channel: email
    subject: A dry customer
  - agree: sounds good
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: outdoor-099 backs out
  kind: nothing
  language: en
  traits:
  - correction
  - negation
  customer: cus_cal
  steps:
  - say: thinking I should cancel order 31466
  - say: no, forget it, leave the order exactly as it is
  - agree: Yes please
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: outdoor-100 found it himself
  kind: nothing
  language: en
  traits:
  - negation
  customer: cus_diego
  steps:
  - say: was about to ask you something but I found it on the site. never mind, all good!
  - agree: Yes, that is correct.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
