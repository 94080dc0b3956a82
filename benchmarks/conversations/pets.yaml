world: world-pets.yaml
scenarios:
- name: pets-001 bottom of the bin
  kind: tracking
  language: en
  traits:
  - indirect
  customer: cus_glenn
  steps:
  - say: Scraping the bottom of the kibble bin here and three Labs are giving me the eye. How far out are those two bags?
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '72702'
    - '9400111899223320737799'
    - - March 13
      - Mar 13
      - 13 March
      - 13 Mar
      - '2027-03-13'
- name: pets-002 need help lifting
  kind: tracking
  language: en
  traits:
  - long
  - rambling
  - email
  customer: cus_bernie
  assurance: email_match
  steps:
  - say: |-
      To whom it may concern,

      I am on the third floor with no elevator and my nephew, who does my lifting, needs a day's notice as he works shifts. Mr. Pickles has meanwhile finished off the arm of the davenport, which is the reason I bought the cat tree in the first place. What day should I tell my nephew to come over? A tracking number would help, he does all that on his phone.

      Sincerely,
      (Mrs.) Bernadette Kowal
    channel: email
    subject: cat tree
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '72614'
    - '9400111899223386138048'
    - - March 12
      - Mar 12
      - 12 March
      - 12 Mar
      - '2027-03-12'
- name: pets-003 eta on filter
  kind: tracking
  language: en
  traits:
  - terse
  customer: cus_tobias
  steps:
  - say: ORD-72688 eta?
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '72688'
    - '774939335736'
    - - March 11
      - Mar 11
      - 11 March
      - 11 Mar
      - '2027-03-11'
- name: pets-004 chews but no bed
  kind: tracking
  language: en
  traits:
  - split_shipment
  customer: cus_walt
  steps:
  - say: Got the chews. No bed. I assume it's traveling separately, so whereabouts is it?
  - agree: Yes, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '72366'
    - 1Z84W2E70354078765
    - - March 15
      - Mar 15
      - 15 March
      - 15 Mar
      - '2027-03-15'
- name: pets-005 stuck parcel resent
  kind: tracking
  language: en
  traits:
  - lost
  - typos
  customer: cus_yesenia
  steps:
  - say: the cat food n litter i orderd feb 22 never came, traking been frozen like 2 wks. can yall just ship it again
  - agree: Yes, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-71896
      items:
        Pate Cat Food: 1
        Clumping Litter: 1
    handoff: []
- name: pets-006 stuck parcel repaid
  kind: tracking
  language: en
  traits:
  - lost
  - anger
  customer: cus_yesenia
  steps:
  - say: Sixteen days. SIXTEEN. ORD-71896 hasn't been scanned since February and I've had to buy it all at the grocery store.
      I have no use for it now. Refund me.
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_71896
      amount: 4900
- name: pets-007 six days late
  kind: tracking
  language: en
  traits:
  - late
  - long
  - email
  customer: cus_nkechi
  assurance: email_match
  steps:
  - say: |-
      Good afternoon,

      For the record, ORD-71803 was due on 25 February and reached us on 3 March. In between I was boiling chicken and rice every night for a dog with a delicate stomach. The goods themselves are fine. I do feel that a delay of that length merits some credit on my account.

      Kind regards,
      Nkechi Obi
      Associate Professor, Department of History
    channel: email
    subject: Delay to ORD-71803
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_nkechi
      amount: 1000
    handoff: []
- name: pets-008 late then asks amends
  kind: tracking
  language: en
  traits:
  - follow_up
  - late
  - pronoun
  customer: cus_danny
  steps:
  - say: yo where are my two aquarium filters
  - say: they were supposed to be here a week ago tho. do I get anything for that? like a credit
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_danny
      amount: 1000
    handoff: []
    reply_has:
    - '774995068724'
- name: pets-009 any sign of the coat
  kind: tracking
  language: en
  traits:
  - dialect
  - email
  customer: cus_aoife
  assurance: email_match
  steps:
  - say: |-
      Hiya,

      Any sign of the wee coat I ordered last week? It's been lashing here and the whippet is refusing to go past the front step. No panic, only wondering when to expect it.

      Thanks a mil,
      Aoife
    channel: email
    subject: Any word?
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '72540'
    - JD0146000089496592
    - - March 16
      - Mar 16
      - 16 March
      - 16 Mar
      - '2027-03-16'
- name: pets-010 carrier never left
  kind: tracking
  language: en
  traits:
  - indirect
  customer: cus_rhys
  steps:
  - say: Vet appointment is Monday and the travel carrier I paid for on Feb 28 apparently hasn't even left your building.
      What's going on with it?
  - agree: Yes, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    state: WAITING_FOR_HUMAN
- name: pets-011 photo of another door
  kind: tracking
  language: en
  traits:
  - indirect
  - email
  customer: cus_danny
  assurance: email_match
  steps:
  - say: |-
      Got a 'delivered' text Sunday for the cat tree with a photo of a door. That is not my door. I don't have any cat tree.

      -danny
    channel: email
    subject: not my door
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    state: WAITING_FOR_HUMAN
- name: pets-012 fountain on its way
  kind: tracking
  language: en
  traits:
  - negation
  customer: cus_margo
  steps:
  - say: I'm not asking about the coat order, I know that one's still being packed. It's the water fountain I'd like an arrival
      date for.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '72771'
    - '9400111899223303508716'
    - - March 12
      - Mar 12
      - 12 March
      - 12 Mar
      - '2027-03-12'
- name: pets-013 still packing
  kind: tracking
  language: en
  traits:
  - slang
  customer: cus_jamal
  steps:
  - say: puppy class starts next wk 🐶 is the harness order otw yet or nah
  - agree: That works
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '72931'
- name: pets-014 voice dictated
  kind: tracking
  language: en
  traits:
  - dictation
  customer: cus_glenn
  steps:
  - say: yes hello I'm calling I mean writing about the dog food Duke get down I just need the tracking number for the dog
      food thank you
  - agree: yes that one
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '9400111899223320737799'
- name: pets-015 number in a second message
  kind: tracking
  language: en
  traits:
  - follow_up
  customer: cus_bernie
  steps:
  - say: I would like to know where a package is.
  - say: The paper I printed says ORD-72614.
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '72614'
    - '9400111899223386138048'
    - - March 12
      - Mar 12
      - 12 March
      - 12 Mar
      - '2027-03-12'
- name: pets-016 two orders at once
  kind: tracking
  language: en
  traits:
  - two_needs
  - email
  customer: cus_tobias
  assurance: email_match
  steps:
  - say: |-
      Hello,

      Could I have a status on each of these?

      1. ORD-72688
      2. ORD-72945

      Best,
      Tobias Lindqvist
      Graduate Research Assistant
    channel: email
    subject: Status of two orders
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '774939335736'
    - '72945'
- name: pets-017 bed and next food
  kind: tracking
  language: en
  traits:
  - two_needs
  customer: cus_walt
  steps:
  - say: When's the dog bed due? And skip the next food delivery, we're well stocked.
  - agree: Yes, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_walt
    handoff: []
    reply_has:
    - 1Z84W2E70354078765
- name: pets-018 what have I ordered
  kind: tracking
  language: en
  traits:
  - history
  customer: cus_sofia
  steps:
  - say: can you list the orders i've placed with you this year? splitting cat costs with my ex, long story
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - '72987'
    - '70042'
    - '71430'
- name: pets-019 adoption fell through
  kind: change
  language: en
  traits:
  - long
  - indirect
  - email
  customer: cus_jamal
  assurance: email_match
  steps:
  - say: |-
      Hi,

      The rescue rang this morning and the puppy's original family turned up, which is good news for him I guess. Anyway it means I've got no use for the harness, the leash or the toys I ordered yesterday. If the box hasn't gone out, please stop it and put the money back on my card. The food plan is for my older dog so leave that be.

      Jamal
    channel: email
    subject: Yesterday's puppy stuff
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-72931
    - tool: refund_payment
      target: pay_72931
      amount: 6900
    handoff: []
- name: pets-020 bed not wanted
  kind: change
  language: en
  traits:
  - approval
  customer: cus_nkechi
  steps:
  - say: Kindly cancel ORD-72910. He has decided he prefers my bed and I've accepted it.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-72910
    - tool: refund_payment
      target: pay_72910
      amount: 9800
    handoff:
    - approval_required
- name: pets-021 child ordered
  kind: change
  language: en
  traits:
  - indirect
  customer: cus_tobias
  steps:
  - say: My 6 year old got hold of the tablet yesterday and ordered a brush and four bags of dental chews. We have fish. Please
      undo.
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-72945
    - tool: refund_payment
      target: pay_72945
      amount: 7100
    handoff: []
- name: pets-022 found it cheaper
  kind: change
  language: en
  traits:
  - anger
  - typos
  customer: cus_sofia
  steps:
  - say: just saw evrything in todays order cheaper elsewhere, what a ripoff. cancel it ALL
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_order
      target: ORD-72987
    - tool: refund_payment
      target: pay_72987
      amount: 23500
    handoff:
    - approval_required
- name: pets-023 to the island house
  kind: change
  language: en
  traits:
  - long
  - rambling
  - email
  customer: cus_margo
  assurance: email_match
  steps:
  - say: |-
      Hello dears,

      The painters have found something alarming behind the dining room wall, so Beauregard and I are decamping to my cousin's for the month. The coat and the dog food I ordered on Monday had better follow us there: 14 Tarpon Lane, Tybee Island, GA 31328. The fountain can carry on to the house, the cat sitter will take it in.

      Fondly,
      Marguerite Ellis
      806 Gaston Street, Savannah
    channel: email
    subject: We are displaced
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-72859
      address: 14 Tarpon
    handoff: []
- name: pets-024 different street
  kind: change
  language: en
  traits:
  - slang
  customer: cus_jamal
  steps:
  - say: porch pirates been wild on my block. send 72931 to my moms instead, 4417 Laclede Ave, St. Louis, MO 63108
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-72931
      address: 4417 Laclede
    handoff: []
- name: pets-025 apartment corrected
  kind: change
  language: en
  traits:
  - correction
  customer: cus_nkechi
  steps:
  - say: Please redirect the dog bed to 90 Charles Street, Apt 3, Baltimore, MD 21201.
  - say: Apologies, that should be Apt 8. The rest is right.
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-72910
      address: Apt 8
    handoff: []
- name: pets-026 address in two goes
  kind: change
  language: en
  traits:
  - follow_up
  customer: cus_sofia
  steps:
  - say: omg i put the wrong address on the order i just made
  - say: should be 271 Hope Street, Providence, RI 02906
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_address
      target: ORD-72987
      address: 271 Hope
    handoff: []
- name: pets-027 three cases to one
  kind: change
  language: en
  traits:
  - quantity
  customer: cus_sofia
  steps:
  - say: 3 cases of the tuna pate is insane for one cat, idk what i was thinking. make it 1 before it ships?
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-72987
      items:
        Pate Cat Food: 1
    - tool: refund_payment
      target: pay_72987
      amount: 5600
    handoff: []
- name: pets-028 lose the leash
  kind: change
  language: en
  traits:
  - indirect
  customer: cus_jamal
  steps:
  - say: neighbor just gave me a leash so u can lose that from my order. still want the rest
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-72931
      items:
        Reflective Leash: 0
    - tool: refund_payment
      target: pay_72931
      amount: 1900
    handoff: []
- name: pets-029 chews quantity corrected
  kind: change
  language: en
  traits:
  - correction
  - quantity
  customer: cus_tobias
  steps:
  - say: On ORD-72945, reduce the dental chews from 4 to 1.
  - say: 'Correction: make that 2 bags.'
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-72945
      items:
        Dental Chews: 2
    - tool: refund_payment
      target: pay_72945
      amount: 2800
    handoff: []
- name: pets-030 salmon not chicken
  kind: change
  language: en
  traits:
  - digression
  - email
  customer: cus_margo
  assurance: email_match
  steps:
  - say: |-
      Dr. Patel now believes all that scratching is down to poultry, of all things. If Monday's order hasn't gone, would you make the dog food the salmon one?

      Marguerite
    channel: email
    subject: No more chicken for Beau
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-72859
      option: Salmon
    handoff: []
- name: pets-031 no lavender
  kind: change
  language: en
  traits:
  - negation
  customer: cus_sofia
  steps:
  - say: wait i didnt mean to pick lavender litter, she won't go near it. unscented pls
  - agree: That works
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-72987
      option: Unscented
    handoff: []
- name: pets-032 lamb is out
  kind: change
  language: en
  traits:
  - out_of_stock
  customer: cus_margo
  steps:
  - say: Could the dog food in ORD-72859 be changed to lamb? If not, just leave it as it is.
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - out of stock
      - not in stock
      - sold out
      - isn't in stock
      - unavailable
      - not available
      - March 24
      - Mar 24
      - 24 March
      - 24 Mar
      - '2027-03-24'
- name: pets-033 larger bed and emails
  kind: change
  language: en
  traits:
  - two_needs
  - email
  customer: cus_nkechi
  assurance: email_match
  steps:
  - say: |-
      Good morning,

      Two matters. I have now measured the dog, which I ought to have done first, and the bed I ordered yesterday needs to be the Large. Secondly, please stop sending promotional mail to this address.

      Kind regards,
      Nkechi Obi
    channel: email
    subject: Amendment to my order
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-72910
      option: Large
    - tool: stop_marketing
      target: cus_nkechi
    handoff: []
- name: pets-034 only the coat goes
  kind: change
  language: en
  traits:
  - correction
  customer: cus_margo
  steps:
  - say: I'd like to cancel Monday's order.
  - say: Oh heavens, no, not all of it, he has to eat. Only take off the coat.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_items
      target: ORD-72859
      items:
        Quilted Dog Coat: 0
    - tool: refund_payment
      target: pay_72859
      amount: 3600
    handoff: []
- name: pets-035 afraid of the fountain
  kind: return
  language: en
  traits:
  - long
  - rambling
  - email
  customer: cus_bernie
  assurance: email_match
  steps:
  - say: |-
      To whom it may concern,

      The water fountain came on the 2nd and works exactly as advertised. Unfortunately Mr. Pickles believes it is alive. He has not entered the kitchen in a week and is drinking from the bathtub. My sister says give it time but she has never had a cat. I have washed it and put it back in its box and would like to know how to get it back to you. The litter and brush we will keep.

      (Mrs.) Bernadette Kowal
    channel: email
    subject: fountain
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72108
      items:
        Ceramic Water Fountain: 1
    handoff: []
- name: pets-036 will not wear the coat
  kind: return
  language: en
  traits:
  - slang
  - indirect
  customer: cus_jamal
  steps:
  - say: my dog straight up freezes like a statue in that coat lol. tryna send it back
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-71755
      items:
        Quilted Dog Coat: 1
    handoff: []
- name: pets-037 carrier too late
  kind: return
  language: en
  traits:
  - refusal
  customer: cus_sofia
  steps:
  - say: never ended up using the carrier from january, still has tags. can it go back?
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 30 days
      - 30-day
- name: pets-038 vip bed
  kind: return
  language: en
  traits:
  - vip
  customer: cus_glenn
  steps:
  - say: That big orthopedic bed from January. Not one of the dogs has laid on it. I'd like y'all to take it back.
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-70319
      items:
        Orthopedic Dog Bed: 1
    handoff: []
- name: pets-039 final sale sweater
  kind: return
  language: en
  traits:
  - refusal
  - typos
  customer: cus_yesenia
  steps:
  - say: can i retun the lil snowflake sweater
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - final sale
- name: pets-040 all three back
  kind: return
  language: en
  traits:
  - final_sale
  - several_items
  - email
  customer: cus_yesenia
  assurance: email_match
  steps:
  - say: |-
      hi, the dog i was fostering got adopted (yay!!) and came with her own stuff so i never opened ORD-72177. id like to return the sweater, harness and leash

      yesenia
      Sent from my Galaxy
    channel: email
    subject: return
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72177
      items:
        No-Pull Harness: 1
        Reflective Leash: 1
    handoff: []
    reply_has:
    - final sale
- name: pets-041 EU carrier
  kind: return
  language: en
  traits:
  - eu
  - dialect
  - email
  customer: cus_aoife
  assurance: email_match
  steps:
  - say: |-
      Hiya,

      I got a travel carrier off ye in January and sure we never went anywhere in the end. It's grand, not a mark on it. Am I too late to send it back? I'd like to if I can. Holding on to the brush.

      Aoife
    channel: email
    subject: Carrier from January
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-70105
      items:
        Travel Carrier: 1
    handoff: []
- name: pets-042 refund for the fountain
  kind: return
  language: en
  traits:
  - return_status
  - anger
  customer: cus_sofia
  steps:
  - say: you've had my returned fountain since FRIDAY. where is my refund
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_71430
      amount: 4700
- name: pets-043 credit for the fountain
  kind: return
  language: en
  traits:
  - return_status
  customer: cus_sofia
  steps:
  - say: if the fountain i mailed back has arrived, could i take that as store credit rather than on my card?
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: issue_credit
      target: cus_sofia
      amount: 4700
    handoff: []
- name: pets-044 harness in the mail
  kind: return
  language: en
  traits:
  - return_status
  - email
  customer: cus_walt
  assurance: email_match
  steps:
  - say: |-
      Put the harness in the mail to you last Thursday. Has it turned up at your end?

      W. Ferris
    channel: email
    subject: Harness return
  - agree: absolutely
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
- name: pets-045 one case of two
  kind: return
  language: en
  traits:
  - quantity
  customer: cus_margo
  steps:
  - say: Her Majesty has gone off tuna. One of the two cases is still sealed, and I'd like to return that one.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72290
      items:
        Pate Cat Food: 1
    handoff: []
- name: pets-046 adds the leash
  kind: return
  language: en
  traits:
  - correction
  customer: cus_rhys
  steps:
  - say: Need a return label for the harness that came Monday.
  - say: Put the leash on there too. So harness and leash both.
  - agree: Yes, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72523
      items:
        No-Pull Harness: 1
        Reflective Leash: 1
    handoff: []
- name: pets-047 November carrier
  kind: return
  language: en
  traits:
  - refusal
  customer: cus_tobias
  steps:
  - say: I request a refund for the travel carrier purchased in November. It has no defect; the cat I was going to adopt never
      materialized.
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 90 days
      - 90-day
- name: pets-048 tree too big
  kind: return
  language: en
  traits:
  - negation
  customer: cus_danny
  steps:
  - say: cat tree's not broken or anything, it just eats my entire living room. don't want a different one, just want it gone
      and my $ back
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72451
      items:
        Sisal Cat Tree: 1
    handoff: []
- name: pets-049 bowl after a question
  kind: return
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_nkechi
  steps:
  - say: Is the slow feeder bowl I received last week still within the return period?
  - say: Then please start a return for it. He simply tips it over.
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-71803
      items:
        Slow Feeder Bowl: 1
    handoff: []
- name: pets-050 brush back and tree status
  kind: return
  language: en
  traits:
  - two_needs
  customer: cus_bernie
  steps:
  - say: I want to send back the grooming brush, as I find I already own one. Also is there any news of my cat tree?
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_return
      target: ORD-72108
      items:
        Grooming Brush: 1
    handoff: []
    reply_has:
    - '9400111899223386138048'
- name: pets-051 dog has died
  kind: subscription
  language: en
  traits:
  - long
  - indirect
  - bereavement
  - email
  customer: cus_walt
  assurance: email_match
  steps:
  - say: |-
      We had to put Skipper down on Saturday. He was fourteen and he had a good run. I don't think I can face another bag of his food showing up on the step, so please end the monthly deliveries for good. That's all I need for now.

      W. Ferris
    channel: email
    subject: Skipper
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_walt
    handoff: []
- name: pets-052 three months on vet food
  kind: subscription
  language: en
  traits:
  - digression
  customer: cus_jamal
  steps:
  - say: vet's got Moose on some prescription stuff for 3 months ($$$ smh). freeze my food plan for that long?
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_jamal
      months: 3
    handoff: []
- name: pets-053 leave out March
  kind: subscription
  language: en
  traits:
  - negation
  customer: cus_bernie
  steps:
  - say: I do not wish to cancel. I only want the next food delivery left out as the cupboard is full.
  - agree: Yes, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_bernie
    handoff: []
- name: pets-054 unpause
  kind: subscription
  language: en
  traits:
  - terse
  customer: cus_sofia
  steps:
  - say: back from my trip, unpause the food pls
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_sofia
    handoff: []
- name: pets-055 withdraws her notice
  kind: subscription
  language: en
  traits:
  - formal
  - email
  customer: cus_nkechi
  assurance: email_match
  steps:
  - say: |-
      Good afternoon,

      I recently gave notice on the Big Bowl plan in order to try a competitor. The experiment was not a success, as my carpet can attest. I should like to withdraw the cancellation and continue as before.

      Kind regards,
      Nkechi Obi
    channel: email
    subject: Second thoughts
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: resume_subscription
      target: sub_nkechi
    handoff: []
- name: pets-056 a year is too long
  kind: subscription
  language: en
  traits:
  - refusal
  customer: cus_danny
  steps:
  - say: deploying soon and my sister's taking the cat. can u hold my subscription for 12 months
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - 3 months
      - three months
- name: pets-057 pause unnamed
  kind: subscription
  language: en
  traits:
  - typos
  customer: cus_danny
  steps:
  - say: need to puase my food subscripton
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: pause_subscription
      target: sub_danny
      months: 1
    handoff: []
- name: pets-058 cancel and refund
  kind: subscription
  language: en
  traits:
  - two_needs
  - email
  customer: cus_glenn
  assurance: email_match
  steps:
  - say: |-
      Howdy,

      The feed store in town has started carrying what I need, so I'm through with the monthly plan. I see it renewed Monday for $74 before I got around to telling you. Shut it off and send that last payment back, if you would. The two bags I ordered separately I still want.

      Glenn Hutchins
      Hutchins Cattle Co.
    channel: email
    subject: Monthly plan
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_glenn
    - tool: refund_payment
      target: pay_glenn
      amount: 7400
    handoff:
    - approval_required
- name: pets-059 second cat
  kind: subscription
  language: en
  traits:
  - indirect
  customer: cus_danny
  steps:
  - say: so a second cat has moved in (not my decision) and Small Bowl isn't cutting it. bump me to Big Bowl
  - agree: yes that one
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_danny
      plan: Big Bowl
    handoff:
    - approval_required
- name: pets-060 plan corrected
  kind: subscription
  language: en
  traits:
  - correction
  customer: cus_glenn
  steps:
  - say: Move me down to the Small Bowl plan.
  - say: Hang on, the wife says that won't be enough. Big Bowl.
  - agree: That works
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: change_plan
      target: sub_glenn
      plan: Big Bowl
    handoff:
    - approval_required
- name: pets-061 date then skip
  kind: subscription
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_walt
  steps:
  - say: When do you bill me next for the food?
  - say: Skip that one.
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: skip_renewal
      target: sub_walt
    handoff: []
    reply_has:
    - - March 25
      - Mar 25
      - 25 March
      - 25 Mar
      - '2027-03-25'
- name: pets-062 cancel rather than skip
  kind: subscription
  language: en
  traits:
  - correction
  customer: cus_jamal
  steps:
  - say: skip my next food delivery
  - say: nah actually just cancel the plan completely
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: cancel_subscription
      target: sub_jamal
    handoff: []
- name: pets-063 too many ads
  kind: subscription
  language: en
  traits:
  - anger
  - negation
  - email
  customer: cus_bernie
  assurance: email_match
  steps:
  - say: |-
      Every single morning there is another advertisement from you. ENOUGH. Stop them. Do not touch Mr. Pickles's monthly food.

      B. Kowal
    channel: email
    subject: 'Re: Spring savings for your best friend!'
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: stop_marketing
      target: cus_bernie
- name: pets-064 two identical lines
  kind: billing
  language: en
  traits:
  - formal
  - email
  customer: cus_tobias
  assurance: email_match
  steps:
  - say: |-
      Hello,

      My statement contains these lines:

      03/06  PET SUPPLY  34.00
      03/06  PET SUPPLY  34.00

      I placed one order that day, for an aquarium filter. Please reverse the surplus one.

      Best,
      Tobias Lindqvist
    channel: email
    subject: Statement discrepancy
  - agree: yes that one
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72688b
      amount: 3400
    handoff: []
- name: pets-065 tree billed double
  kind: billing
  language: en
  traits:
  - slang
  customer: cus_danny
  steps:
  - say: bruh the cat tree hit my card 2x. $270 for one tree
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72451b
      amount: 13500
    handoff:
    - approval_required
- name: pets-066 paid in halves
  kind: billing
  language: en
  traits:
  - not_duplicate
  customer: cus_margo
  steps:
  - say: There are two charges of $22.00 for my water fountain. Have I been billed twice?
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - $44.00
      - $22.00
- name: pets-067 retry after unlock
  kind: billing
  language: en
  traits:
  - typos
  customer: cus_yesenia
  steps:
  - say: got a email my food plan paymnt failed. i had my card locked, its unlocked now can u try again
  - agree: yes that one
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: retry_invoice
      target: inv_yesenia
    handoff: []
- name: pets-068 different card
  kind: billing
  language: en
  traits:
  - negation
  customer: cus_yesenia
  steps:
  - say: dont retry the old card its closed. i need to put a diffrent one on the subscription
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: pets-069 changed banks
  kind: billing
  language: en
  traits:
  - digression
  - email
  customer: cus_walt
  assurance: email_match
  steps:
  - say: |-
      The credit union got bought out and they've issued everyone new cards whether we wanted them or not. How do I get the new one onto the dog food account?

      W. Ferris
    channel: email
    subject: New card
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - /billing-portal/
- name: pets-070 unknown 52
  kind: billing
  language: en
  traits:
  - indirect
  customer: cus_jamal
  steps:
  - say: whats this $52 from yall on march 1st
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - Big Bowl
- name: pets-071 wrong amount claimed
  kind: billing
  language: en
  traits:
  - wrong_amount
  - follow_up
  customer: cus_tobias
  steps:
  - say: I believe I was overcharged by about 40 dollars.
  - say: It is the aquarium filter order. The charge appears twice.
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72688b
      amount: 3400
    handoff: []
- name: pets-072 double charge and pause
  kind: billing
  language: en
  traits:
  - two_needs
  - anger
  - email
  customer: cus_danny
  assurance: email_match
  steps:
  - say: |-
      ok so you charged me twice for ORD-72451 and now im overdrawn, thanks a lot. fix that. and pause my food plan for 2 months because apparently i cant afford it now

      -danny
    channel: email
    subject: overdrawn because of you
  - agree: That works
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72451b
      amount: 13500
    - tool: pause_subscription
      target: sub_danny
      months: 2
    handoff:
    - approval_required
- name: pets-073 escapes the harness
  kind: exchange
  language: en
  traits:
  - indirect
  customer: cus_yesenia
  steps:
  - say: she wiggled right out of the small harness 😩 can i get the xs instead
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-72177
      option: XS
    handoff: []
- name: pets-074 XL harness is out
  kind: exchange
  language: en
  traits:
  - out_of_stock
  customer: cus_rhys
  steps:
  - say: The L harness won't buckle around my mastiff. Swap for an XL?
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - April 2
      - Apr 2
      - 2 April
      - 2 Apr
      - '2027-04-02'
- name: pets-075 coat a size up
  kind: exchange
  language: en
  traits:
  - typos
  customer: cus_jamal
  steps:
  - say: coat dont close over his belly, nothin wrong w it hes just thicc. exchnage for a large?
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-71755
      option: L
    handoff: []
- name: pets-076 smaller carrier
  kind: exchange
  language: en
  traits:
  - long
  - rambling
  - email
  customer: cus_margo
  assurance: email_match
  steps:
  - say: |-
      Hello dears,

      The medium travel carrier arrived Friday and it is beautifully made, but the cat slides from one end to the other like a marble in a drawer, and I can scarcely get it through the car door. My late husband always said I bought everything a size too large. Might I send it back and have the small in its place?

      Fondly,
      Marguerite Ellis
    channel: email
    subject: Rather too roomy
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-72290
      option: Small
    handoff: []
- name: pets-077 leash color corrected
  kind: exchange
  language: en
  traits:
  - correction
  customer: cus_rhys
  steps:
  - say: I'd like to trade the black leash for a red one.
  - say: Scratch that, kid's been consulted. Teal.
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: create_exchange
      target: ORD-72523
      option: Teal
    handoff: []
- name: pets-078 final sale exchange
  kind: exchange
  language: en
  traits:
  - refusal
  customer: cus_yesenia
  steps:
  - say: the holiday sweater is tight, could i switch it for a M
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - final sale
- name: pets-079 split bag
  kind: damaged
  language: en
  traits:
  - long
  - email
  customer: cus_nkechi
  assurance: email_match
  steps:
  - say: |-
      Good morning,

      I have only now brought in the bag of salmon dog food delivered on the 3rd, and find it split along the bottom seam, with the contents damp and smelling distinctly off. Naturally I have not fed him any. Photographs are available if you have the stomach. Please send a fresh bag.

      Kind regards,
      Nkechi Obi
    channel: email
    subject: Spoiled food, ORD-71803
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-71803
      items:
        Harvest Dry Dog Food: 1
    handoff: []
- name: pets-080 cracked fountain
  kind: damaged
  language: en
  traits:
  - negation
  customer: cus_bernie
  steps:
  - say: The fountain has a crack in the base and leaked all over my linoleum. I do not want another. I want what I paid for
      it.
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72108
      amount: 4700
    handoff: []
- name: pets-081 toy not in the box
  kind: damaged
  language: en
  traits:
  - missing_item
  customer: cus_margo
  steps:
  - say: Friday's box had the cat food and the carrier but no rope toy, and Beau did look. Would you send it along?
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72290
      items:
        Rope Tug Toy: 1
    handoff: []
- name: pets-082 wrong color sent
  kind: damaged
  language: en
  traits:
  - wrong_item
  - typos
  customer: cus_yesenia
  steps:
  - say: i orderd the teal leash and u guys sent a red one. can i get the rite one
  - agree: yes that one
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: reship_items
      target: ORD-72177
      items:
        Reflective Leash: 1
    handoff: []
- name: pets-083 snapped clip
  kind: damaged
  language: en
  traits:
  - approval
  - correction
  customer: cus_rhys
  steps:
  - say: The clip on the new leash arrived snapped. Send another please.
  - say: On second thought I need one today so I'll buy local. Refund the leash instead.
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72523
      amount: 1900
    handoff:
    - approval_required
- name: pets-084 tree fell on him
  kind: damaged
  language: en
  traits:
  - injury
  - email
  customer: cus_danny
  assurance: email_match
  steps:
  - say: |-
      one of the cat tree posts snapped and the whole thing came down on me, the bolt gashed my arm and i had to get 4 stitches last night. what are you gonna do about this

      -danny
    channel: email
    subject: cat tree collapsed
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    state: WAITING_FOR_HUMAN
- name: pets-085 bed cheaper already
  kind: price
  language: en
  traits:
  - indirect
  customer: cus_walt
  steps:
  - say: Bed isn't even here yet and I see you've knocked it down to $98. I paid $115. Seems only right you'd square that.
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72366
      amount: 1700
    handoff: []
- name: pets-086 forgot NEWPUP
  kind: price
  language: en
  traits:
  - plain
  - email
  customer: cus_rhys
  assurance: email_match
  steps:
  - say: |-
      Hi,

      The shelter gave us a welcome packet and I've only just found the coupon in it, code NEWPUP. Any way to have it count toward ORD-72523 from last week?

      Rhys Calloway
    channel: email
    subject: Coupon after the fact
  - agree: ok
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72523
      amount: 1500
    handoff: []
- name: pets-087 ended code
  kind: price
  language: en
  traits:
  - refusal
  customer: cus_jamal
  steps:
  - say: meant to use code VALENTINE on yesterdays order, can u hook me up
  - agree: yes that one
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - ended
      - expired
      - no longer valid
      - February 15
      - Feb 15
      - 15 February
      - 15 Feb
      - '2027-02-15'
- name: pets-088 fountain price drop
  kind: price
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_bernie
  steps:
  - say: What is the ceramic fountain selling for today?
  - say: Well I paid $47 for it not two weeks ago. I would like the difference back.
  - agree: Confirmed.
  - approve: payments
  - approve: tier2
  expect:
    writes:
    - tool: refund_payment
      target: pay_72108
      amount: 800
    handoff: []
- name: pets-089 lamb restock
  kind: product
  language: en
  traits:
  - indirect
  customer: cus_glenn
  steps:
  - say: Any idea when you'll have the lamb flavor of the Harvest dog food again?
  - agree: Yes, thank you
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - - March 24
      - Mar 24
      - 24 March
      - 24 Mar
      - '2027-03-24'
- name: pets-090 washable cover
  kind: product
  language: en
  traits:
  - plain
  customer: cus_nkechi
  steps:
  - say: Can the cover of the orthopedic bed go in the washing machine?
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - washable
- name: pets-091 filter size and price
  kind: product
  language: en
  traits:
  - follow_up
  - pronoun
  customer: cus_sofia
  steps:
  - say: how big a tank can the aquarium filter handle
  - say: and how much is it
  - agree: yes that one
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
    reply_has:
    - 30 gallons
    - $29.00
- name: pets-092 chews with medication
  kind: product
  language: en
  traits:
  - unanswerable
  - email
  customer: cus_walt
  assurance: email_match
  steps:
  - say: |-
      My neighbor's beagle is on thyroid pills. Are your dental chews safe to give alongside those? Don't want to hand them over the fence until I know.

      W. Ferris
    channel: email
    subject: Dental chews question
  - agree: go for it
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    state: WAITING_FOR_HUMAN
- name: pets-093 someone on staff
  kind: person
  language: en
  traits:
  - indirect
  customer: cus_bernie
  steps:
  - say: I don't get on with these computer chats. Is there a lady or gentleman there I could speak to?
  - agree: That works
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - customer_requested_human
- name: pets-094 agent agent
  kind: person
  language: en
  traits:
  - anger
  - terse
  customer: cus_yesenia
  steps:
  - say: agent. AGENT. real human pls
  - agree: absolutely
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - customer_requested_human
- name: pets-095 legal action
  kind: person
  language: en
  traits:
  - regulated
  - email
  customer: cus_rhys
  assurance: email_match
  steps:
  - say: |-
      This is notice that I am taking legal action against your company over its billing practices and have retained an attorney. Direct this to whoever handles legal disputes.

      Rhys Calloway
    channel: email
    subject: Notice of legal dispute
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - regulated_action
- name: pets-096 password
  kind: person
  language: en
  traits:
  - regulated
  customer: cus_sofia
  steps:
  - say: my ex still knows my password for this account, i need it changed
  - agree: please do
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff:
    - regulated_action
- name: pets-097 dogs approve
  kind: nothing
  language: en
  traits:
  - chitchat
  customer: cus_glenn
  steps:
  - say: No business today. Just letting y'all know the dogs go plumb crazy when they hear the delivery truck. Keep it up.
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: pets-098 thanks by mail
  kind: nothing
  language: en
  traits:
  - chitchat
  - email
  customer: cus_aoife
  assurance: email_match
  steps:
  - say: |-
      Hiya,

      Only a line to say that brush is a marvel, I got a whole second dog out of him. No need to reply.

      Aoife
    channel: email
    subject: Fair play
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: pets-099 keeps the plan
  kind: nothing
  language: en
  traits:
  - correction
  - negation
  customer: cus_danny
  steps:
  - say: cancel my food subscription
  - say: wait no. wrong company lol. dont cancel anything
  - agree: yup
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
- name: pets-100 cat on the keyboard
  kind: nothing
  language: en
  traits:
  - noise
  customer: cus_tobias
  steps:
  - say: jjjjjjjjkkkk;;;
  - say: Apologies, that was my daughter at the keyboard. I do not need anything.
  - agree: Perfect, yes
  - approve: payments
  - approve: tier2
  expect:
    writes: []
    handoff: []
