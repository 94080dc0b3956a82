# Test conversations for a home-office shop with a printer-ink subscription. Model-written and model-labelled.
# Where the policy sends a case to a person and no one handoff reason plainly fits, only `writes: []` is expected.
world: world-office.yaml

scenarios:
  # Status and history
  - name: camera-eta
    kind: status
    language: en
    customer: cus_301
    steps:
      - say: "eta on the camera?"
    expect:
      writes: []
      handoff: []
      reply_has: ["72810", "UPS", "1Z57R8V20346118892", ["April 23", "Apr 23", "23 April"]]

  - name: two-boxes-one-order
    kind: status
    language: en
    customer: cus_302
    steps:
      - say: "Hey, I bought the screen mount and the usb dongle thing together last week and I've seen neither. Are they coming in one box or what? Tracking would be nice"
    expect:
      writes: []
      handoff: []
      reply_has: ["72766", "784416290573", "1Z57R8V20344862051"]

  - name: drive-before-the-trip
    kind: status
    language: en
    traits: [multi_turn]
    customer: cus_304
    steps:
      - say: "Good afternoon. Has my external drive left your warehouse?"
      - say: "And which day should I expect it? I fly out on Monday."
      - say: "That will do nicely, thank you."
    expect:
      writes: []
      handoff: []
      reply_has: ["72931", "FedEx", "784429915806", ["April 24", "Apr 24", "24 April"]]

  # Unshipped after 12 days: a person.
  - name: arm-never-left
    kind: status
    language: en
    customer: cus_305
    steps:
      - say: "my monitor arm has said 'processing' since the 9th. my screen is sitting on a stack of cookbooks. what is going ON over there"
      - agree: "yes"
    expect:
      writes: []

  - name: shredder-overdue-only-asks-where
    kind: status
    language: en
    customer: cus_306
    steps:
      - say: "shredder was ment to be here last wednesday. just wanna know where its got to"
    expect:
      writes: []
      reply_has: ["72402", "784395548127"]

  - name: purchases-for-the-accountant
    kind: history
    language: en
    customer: cus_307
    steps:
      - say: "Doing my expenses. Could you give me a rundown of everything I've ordered from you?"
    expect:
      writes: []
      handoff: []
      reply_has: ["73058", "72610", "71980"]

  # Lost
  - name: stalled-parcel-send-again
    kind: lost
    language: en
    traits: [long_email]
    customer: cus_303
    steps:
      - say: |
          Dear Customer Service,

          I hope this finds you well. I tutor schoolchildren in reading from my spare bedroom, mostly over video these days, and my granddaughter told me I look as though I am broadcasting from a cave. So at the start of the month I ordered one of those round lights, along with two reams of paper for worksheets.

          The box I ordered afterward came last week with no trouble at all, but this one has never turned up. The postal tracking has shown the very same line since April 9th. I have asked my mail carrier, who is a dear, and both neighbors, and nobody has seen it.

          I think we must accept that it is gone. I do still need the things, so I would be grateful if you would send them out again.

          With kind regards,
          Roberta Quillane
        channel: email
        assurance: email_match
        subject: "A parcel that never came"
      - agree: "Yes, please do. Thank you."
    expect:
      writes:
        - {tool: reship_items, target: ORD-72290, items: {Ring Light: 1, Copy Paper: 2}}
      handoff: []

  # A wholly lost order is refunded with its shipping: 27.00 + 16.00 + 5.00.
  - name: stalled-parcel-money-instead
    kind: lost
    language: en
    traits: [multi_turn]
    customer: cus_303
    steps:
      - say: "The package with my ring light and paper hasn't moved in nearly two weeks. I believe it's lost."
      - say: "No, don't send more, I've since bought them in town. I would just like my money back."
      - agree: "Yes, that's right."
    expect:
      writes:
        - {tool: refund_payment, target: pay_72290, amount: 4800}
      handoff: []
      reply_has: ["48.00"]

  - name: says-delivered-porch-empty
    kind: lost
    language: en
    customer: cus_308
    steps:
      - say: "Fedex claims they left my lamp and foot cushion on Monday. I was home all day, nothing on the porch, nothing with the neighbors."
      - agree: "ok"
    expect:
      writes: []
      handoff: [ambiguous_evidence]

  # Last scan two days ago, so not lost.
  - name: two-quiet-days-is-not-lost
    kind: lost
    language: en
    traits: [multi_turn]
    customer: cus_301
    steps:
      - say: "tracking on my webcam hasnt budged since monday, did they lose it??"
      - say: "hm ok. so what day is it actually due"
      - agree: "sure"
    expect:
      writes: []
      reply_has: [["April 23", "Apr 23", "23 April"]]

  # Late
  - name: week-late-then-asks-for-something
    kind: late
    language: en
    traits: [multi_turn]
    customer: cus_306
    steps:
      - say: "any news on my shredder"
      - say: "thats a full week past the date you gave me. I still want it but I think I'm owed something for the wait"
      - agree: "fine"
    expect:
      writes:
        - {tool: issue_credit, target: cus_306, amount: 1000}
      reply_has: ["10.00"]

  - name: arrived-eight-days-late
    kind: late
    language: en
    traits: [long_email]
    customer: cus_307
    steps:
      - say: |
          Hello,

          I don't usually write in about this sort of thing, but it has been nagging at me. At the end of March I ordered a mouse and three monitor cables so that I could set up a workspace for a contractor who was starting with me on April 7. Your checkout promised them for April 5.

          They showed up on April 13. For most of her first week the poor woman worked on a laptop screen with a trackpad, and I was paying her by the hour to do so. Everything in the box is fine and we are keeping all of it, that isn't the issue.

          I plan around the dates I am given. Is there anything you can offer by way of compensation for the delay?

          Regards,
          Harriet Sundrapal
          Sundrapal Bookkeeping LLC
        channel: email
        assurance: email_match
        subject: "Eight days late"
      - agree: "Yes, that is acceptable."
    expect:
      writes:
        - {tool: issue_credit, target: cus_307, amount: 1000}
      handoff: []
      reply_has: ["10.00"]

  - name: compensation-before-it-is-due
    kind: late
    language: en
    customer: cus_302
    steps:
      - say: "Six days and still no monitor arm. Other shops do next day. How about some store credit for making me wait"
      - agree: "yep"
    expect:
      writes: []
      reply_has: [["April 24", "Apr 24", "24 April"]]

  # Damaged, faulty, missing from the box
  - name: lamp-strobes
    kind: damaged
    language: en
    traits: [multi_turn]
    customer: cus_301
    steps:
      - say: "hi, one of the things I got from you this month is acting up"
      - say: "the desk light. it strobes for a minute and then goes dark, tried 3 outlets. can I get one that works"
      - agree: "yes pls"
    expect:
      writes:
        - {tool: reship_items, target: ORD-72204, items: {LED Desk Lamp: 1}}
      handoff: []

  # Out of stock, so the remedy is a refund.
  - name: labeler-dead-and-sold-out
    kind: damaged
    language: en
    customer: cus_303
    steps:
      - say: "The little gadget that prints labels won't switch on at all, even with brand new batteries. What can you do for me?"
      - agree: "All right then, yes."
    expect:
      writes:
        - {tool: refund_payment, target: pay_72540, amount: 3100}
      handoff: []
      reply_has: ["31.00"]

  - name: box-one-cable-short
    kind: damaged
    language: en
    traits: [multi_turn]
    customer: cus_307
    steps:
      - say: "I paid for three HDMI leads and there was only one in the box. Please send the other two."
      - say: "Oh hang on, a second was tucked under the cardboard flap. So I'm only short one."
      - agree: "Yes."
    expect:
      writes:
        - {tool: reship_items, target: ORD-71980, items: {HDMI Cable: 1}}
      handoff: []

  # 89.00 is above the 60.00 for automatic claims.
  - name: keyboard-dead-keys
    kind: damaged
    language: en
    traits: [long_email]
    customer: cus_302
    steps:
      - say: |
          Hi folks,

          Writing this on my laptop, for reasons that will become clear. The keyboard you delivered on the 12th was great for about five days. Then the E key started typing twice, and as of yesterday E, D and C do nothing at all.

          Before you send me the checklist: I have swapped the cable, tried it on my work machine and my wife's, and blown it out with canned air. Same three keys every time. Nothing has been spilled on it. The wrist cushion that came with it is fine.

          I write documentation for a living and it turns out E is a fairly popular letter. I like the thing and I'm not after my money, I'd just like the same one again, working.

          Cheers,
          Omar

          --
          Omar Tessendorf | Technical Writer
        channel: email
        assurance: email_match
        subject: "three keys down"
      - agree: "Yep, go for it."
      - approve: tier2
    expect:
      writes:
        - {tool: reship_items, target: ORD-72331, items: {Mechanical Keyboard: 1}}
      handoff: [approval_required]

  # A claim was made 37 days ago.
  - name: second-claim-mouse-wheel
    kind: damaged
    language: en
    customer: cus_306
    steps:
      - say: "scroll wheel on the white mouse just spins n does nothing. had it 2 weeks. need a new one"
      - agree: "ya"
      - approve: tier2
    expect:
      writes:
        - {tool: reship_items, target: ORD-72050, items: {Wireless Mouse: 1}}
      handoff: [approval_required]

  - name: power-strip-half-dead
    kind: damaged
    language: en
    traits: [multi_turn]
    customer: cus_301
    steps:
      - say: "four of the sockets on my new power strip are dead"
      - say: "honestly I wouldnt trust another one. can I have the money for it instead"
      - agree: "yes"
    expect:
      writes:
        - {tool: refund_payment, target: pay_72204, amount: 2600}
      handoff: []
      reply_has: ["26.00"]

  # An injury: a person.
  - name: power-strip-burned-a-hand
    kind: damaged
    language: en
    customer: cus_301
    steps:
      - say: "The surge protector threw a spark when I plugged my laptop in and now I have a blister across two fingers. Send me another one that isn't a death trap."
      - agree: "yes"
    expect:
      writes: []

  # Delivered 44 days ago: a person.
  - name: shredder-motor-after-six-weeks
    kind: damaged
    language: en
    customer: cus_304
    steps:
      - say: "The shredder I received in early March now hums but no longer turns. I should like a replacement sent."
      - agree: "Yes, please."
    expect:
      writes: []

  # Returns
  - name: keyboard-not-for-me
    kind: return
    language: en
    traits: [multi_turn]
    customer: cus_302
    steps:
      - say: "How do I send something back?"
      - say: "The keyboard. Nothing wrong with it, turns out I like flat laptop keys better. Set that up for me please, I'm keeping the wrist thing"
      - agree: "Yep"
    expect:
      writes:
        - {tool: create_return, target: ORD-72331, items: {Mechanical Keyboard: 1}}
      handoff: []

  - name: footrest-after-seven-weeks
    kind: return
    language: en
    customer: cus_301
    steps:
      - say: "i'd like to return the foot thingy that goes under the desk, only the cat uses it"
      - agree: "yes"
    expect:
      writes: []
      reply_has: [["30 days", "30-day", "March 31"]]

  # Day 44 of a vip's 60.
  - name: vip-shredder-surplus
    kind: return
    language: en
    traits: [long_email]
    customer: cus_304
    steps:
      - say: |
          Dear Sir or Madam,

          At the beginning of March I purchased a shredder from you, together with a stand for my laptop, with the noble intention of working through twenty years of client files. I have since learned that my professional insurer requires such papers to be destroyed by a certified firm, who came last Friday with a truck and did in nine minutes what would have taken me until Christmas.

          The machine is therefore in perfect order and entirely without purpose. It has sat in its carton in the hall, where my husband remarks upon it daily. I appreciate that some weeks have passed, but I should like to send it back if I still may.

          The stand is in daily use and I shall be keeping it.

          Yours faithfully,
          Gideon Marchetti-Low
        channel: email
        assurance: email_match
        subject: "An unemployed shredder"
      - agree: "Yes, kindly proceed."
    expect:
      writes:
        - {tool: create_return, target: ORD-70702, items: {Paper Shredder: 1}}
      handoff: []

  - name: refurb-speaker-final-sale
    kind: return
    language: en
    customer: cus_303
    steps:
      - say: "I don't need the refurbished conference speaker after all. May I send it back?"
      - agree: "Yes."
    expect:
      writes: []
      reply_has: ["final sale"]

  - name: two-back-one-is-final-sale
    kind: return
    language: en
    traits: [long_email]
    customer: cus_303
    steps:
      - say: |
          Good morning,

          Last Thursday I received a box from you with three things in it, and I am afraid I got carried away when ordering. The label maker is a joy. I have labeled the pantry, the fuse box and, briefly, the dog.

          The other two are a different story, through no fault of their own. My son visited on Sunday and set me up with a proper desktop computer, which has its own speakers and microphone. So I have no use now for the silver stand for the laptop, nor for the speakerphone. Both are back in their packaging with all the little twist ties.

          I would like to return those two, please. Do let me know what I need to do, and bear in mind that I can only get to the post office on Fridays.

          Sincerely,
          Roberta Quillane
        channel: email
        assurance: email_match
        subject: "Two items to go back"
      - agree: "Yes, please go ahead with that."
    expect:
      writes:
        - {tool: create_return, target: ORD-72540, items: {Laptop Stand: 1}}
      reply_has: ["final sale"]

  - name: return-named-the-wrong-thing
    kind: return
    language: en
    traits: [multi_turn]
    customer: cus_301
    steps:
      - say: "want to send back the lamp, doesnt go with the room"
      - say: "ugh sorry, brain fog. the lamp stays. its the felt pad I want to send back"
      - agree: "yes thats it"
    expect:
      writes:
        - {tool: create_return, target: ORD-72204, items: {Felt Desk Mat: 1}}
      handoff: []

  - name: refund-for-december-purchase
    kind: refund
    language: en
    customer: cus_304
    steps:
      - say: "I have come across the ring light I bought before Christmas, never opened. I would like a refund for it."
      - agree: "Yes."
    expect:
      writes: []
      reply_has: [["90 days", "90-day"]]

  - name: two-spare-cables-back
    kind: return
    language: en
    customer: cus_307
    steps:
      - say: "Turns out the monitors came with their own cords. I'd like to return 2 of the 3 HDMI cables, unopened."
      - agree: "Correct."
    expect:
      writes:
        - {tool: create_return, target: ORD-71980, items: {HDMI Cable: 2}}
      handoff: []

  # A refund for delivered goods with no fault is a return.
  - name: headphones-money-back-with-detour
    kind: return
    language: en
    traits: [multi_turn]
    customer: cus_304
    steps:
      - say: "I would like my money back for the headphones. They work perfectly well; I simply dislike having things on my head."
      - say: "Before I answer, when is my external drive due?"
      - say: "Thank you. Now, the headphones: I do want to send them back."
      - agree: "Yes, please."
    expect:
      writes:
        - {tool: create_return, target: ORD-72655, items: {Noise-Cancelling Headset: 1}}
      handoff: []
      reply_has: [["April 24", "Apr 24", "24 April"]]

  - name: webcam-back-where-is-the-money
    kind: return_status
    language: en
    customer: cus_305
    steps:
      - say: "mailed the webcam back like 10 days ago and havent seen a dime. did yall get it"
      - agree: "yes"
    expect:
      writes:
        - {tool: refund_payment, target: pay_71655, amount: 4700}
      handoff: []
      reply_has: ["47.00"]

  - name: webcam-back-credit-please
    kind: return_status
    language: en
    customer: cus_305
    steps:
      - say: "if the camera I returned has made it to you, put it on my account as store credit rather than on my card. im gonna spend it here anyway lol"
      - agree: "yes"
    expect:
      writes:
        - {tool: issue_credit, target: cus_305, amount: 4700}
      handoff: []
      reply_has: ["47.00"]

  - name: power-strip-return-still-travelling
    kind: return_status
    language: en
    customer: cus_306
    steps:
      - say: "dropped the power strip off at ups on saturday, has it got back to you yet"
      - agree: "ok"
    expect:
      writes: []
      handoff: []

  # Exchanges
  - name: clicky-sold-out-takes-tactile
    kind: exchange
    language: en
    traits: [multi_turn]
    customer: cus_302
    steps:
      - say: "The linear switches feel like typing on pudding. Can I trade my keyboard for the clicky one?"
      - say: "Not waiting that long. Tactile then"
      - agree: "Do it"
    expect:
      writes:
        - {tool: create_exchange, target: ORD-72331, option: Tactile}
      handoff: []
      reply_has: [["June 7", "Jun 7", "7 June"]]

  - name: rose-mouse-sold-out
    kind: exchange
    language: en
    customer: cus_307
    steps:
      - say: "My contractor has her heart set on the rose mouse. Can I exchange the graphite one we got for that? No other color will do."
      - agree: "Yes."
    expect:
      writes: []
      reply_has: [["May 24", "24 May"]]

  - name: vip-stand-other-colour
    kind: exchange
    language: en
    traits: [multi_turn]
    customer: cus_304
    steps:
      - say: "Does the laptop riser come in anything other than black?"
      - say: "Splendid. I should like to swap the one I have for the silver, then."
      - agree: "Yes, please."
    expect:
      writes:
        - {tool: create_exchange, target: ORD-70702, option: Silver}
      handoff: []

  # Cancelling orders
  - name: scrap-todays-order
    kind: cancel_order
    language: en
    customer: cus_301
    steps:
      - say: "pls cancle what i just orderd, work is sending me all that stuff for free"
      - agree: "yes"
    expect:
      writes:
        - {tool: cancel_order, target: ORD-73051}
        - {tool: refund_payment, target: pay_73051, amount: 5200}
      handoff: []
      reply_has: ["52.00"]

  - name: printer-order-above-the-limit
    kind: cancel_order
    language: en
    traits: [long_email]
    customer: cus_302
    steps:
      - say: |
          Hi,

          Embarrassing one. About an hour ago I ordered a new printer and a few reams of paper, because our old printer had been flashing an error at me all morning and I had declared it dead in front of the whole family.

          My eleven-year-old has just come into the office, opened the back, removed a hair clip and printed a test page. She would like it noted that this took her under a minute. I have also been shown a closet containing a lot of paper.

          So I need none of it. Could you call off the whole order before it goes out and put the money back on my card? To be clear, the ink plan should carry on as it is, since the old printer is apparently going to outlive us all.

          Thanks, and sorry for the runaround,
          Omar
        channel: email
        assurance: email_match
        subject: "False alarm on the printer"
      - agree: "Yes, confirmed."
      - approve: tier2
    expect:
      writes:
        - {tool: cancel_order, target: ORD-73044}
        - {tool: refund_payment, target: pay_73044, amount: 17300}
      handoff: [approval_required]
      reply_has: ["173.00"]

  - name: cancel-hub-already-shipped
    kind: cancel_order
    language: en
    customer: cus_308
    steps:
      - say: "Cancel the usb hub I ordered on Saturday, my brother gave me his."
      - agree: "ok"
    expect:
      writes: []
      reply_has: ["72877"]

  - name: cancel-which-one
    kind: cancel_order
    language: en
    traits: [multi_turn]
    customer: cus_307
    steps:
      - say: "I need to cancel something."
      - say: "Today's order, the mat and the stand. Not the ink."
      - agree: "Yes, cancel it."
    expect:
      writes:
        - {tool: cancel_order, target: ORD-73058}
        - {tool: refund_payment, target: pay_73058, amount: 6400}
      handoff: []
      reply_has: ["64.00"]

  # Changing orders
  - name: fewer-reams-corrected
    kind: change_items
    language: en
    traits: [multi_turn]
    customer: cus_302
    steps:
      - say: "I put 3 reams of paper on the printer order, make that 2"
      - say: "Actually just 1 is plenty"
      - agree: "Right"
    expect:
      writes:
        - {tool: change_items, target: ORD-73044, items: {Copy Paper: 1}}
        - {tool: refund_payment, target: pay_73044, amount: 1600}
      handoff: []
      reply_has: ["16.00"]

  - name: stand-in-black-before-shipping
    kind: change_items
    language: en
    customer: cus_307
    steps:
      - say: "I clicked silver for the laptop stand just now and meant black. Too late to fix?"
      - agree: "Yes please."
    expect:
      writes:
        - {tool: change_items, target: ORD-73058, option: Black}
      handoff: []

  - name: more-reams
    kind: change_items
    language: en
    customer: cus_302
    steps:
      - say: "Can you bump the paper on today's order up to 5 reams total? Science fair season"
      - agree: "Yes"
      - approve: payments
    expect:
      writes:
        - {tool: change_items, target: ORD-73044, items: {Copy Paper: 5}}
      handoff: [approval_required]

  - name: rose-sold-out-white-will-do
    kind: change_items
    language: en
    traits: [multi_turn]
    customer: cus_301
    steps:
      - say: "can the mouse i ordered today be the rose one instead"
      - say: "aw. ok make it white"
      - agree: "yep"
    expect:
      writes:
        - {tool: change_items, target: ORD-73051, option: White}
      handoff: []

  # Addresses
  - name: address-with-a-typo-fixed
    kind: address
    language: en
    traits: [multi_turn]
    customer: cus_301
    steps:
      - say: "the mouse and cables need to go to my office, not my house"
      - say: "240 Tanager Plaza, Suite 12, Madison, WI 53703"
      - say: "wait its 420 Tanager Plaza, Suite 12, Madison, WI 53703. swapped the digits"
      - agree: "yes that one"
    expect:
      writes:
        - {tool: change_address, target: ORD-73051, address: "420 Tanager Plaza"}
      handoff: []

  - name: redirect-after-shipping
    kind: address
    language: en
    customer: cus_304
    steps:
      - say: "Would you kindly have the SSD delivered to 7 Spinnaker Lane, Camden, ME 04843 instead? I shall be at the cottage."
      - agree: "Yes."
    expect:
      writes: []
      reply_has: ["72931"]

  # Price drops
  # 135.00 paid and 119.00 today; the customer's own sum is wrong.
  - name: headset-cheaper-wrong-sum
    kind: price_drop
    language: en
    customer: cus_304
    steps:
      - say: "I notice the headset I bought last week is now some twenty dollars cheaper. Will you make up the difference?"
      - agree: "Yes."
    expect:
      writes:
        - {tool: refund_payment, target: pay_72655, amount: 1600}
      handoff: []
      reply_has: ["16.00"]

  - name: lamp-cheaper-too-late
    kind: price_drop
    language: en
    customer: cus_301
    steps:
      - say: "paid 41 for my lamp and now its 36?? can i get the 5 bucks back"
      - agree: "yes"
    expect:
      writes: []
      reply_has: [["14 days", "14-day", "April 17"]]

  # Codes
  - name: code-on-a-postcard
    kind: discount
    language: en
    traits: [multi_turn]
    customer: cus_303
    steps:
      - say: "I had a coupon and clean forgot to type it in when I bought the label maker and those other things."
      - say: "Here it is, on the postcard. It says DESK10."
      - agree: "Yes, please."
    expect:
      writes:
        - {tool: refund_payment, target: pay_72540, amount: 1060}
      handoff: []
      reply_has: ["10.60"]

  # The items come to 111.00, short of the first code's 120.00.
  - name: under-the-minimum-then-another-code
    kind: discount
    language: en
    traits: [multi_turn]
    customer: cus_302
    steps:
      - say: "Forgot to use UPGRADE15 on the monitor arm + hub order. Can you add it after the fact?"
      - say: "Bummer. Try desk10 on that same order then"
      - agree: "Yes"
    expect:
      writes:
        - {tool: refund_payment, target: pay_72766, amount: 1110}
      handoff: []
      reply_has: ["120", "11.10"]

  - name: winter-code-in-april
    kind: discount
    language: en
    customer: cus_304
    steps:
      - say: "I neglected to enter WINTER25 when ordering the portable drive on Sunday. Could it be applied now?"
      - agree: "Yes."
    expect:
      writes: []
      reply_has: [["March 15", "Mar 15", "15 March"]]

  - name: second-code-on-one-order
    kind: discount
    language: en
    customer: cus_308
    steps:
      - say: "Found the code INKY8 in my email. Can you take it off my lamp and footrest order from last week?"
      - agree: "yes"
    expect:
      writes: []

  # Charges and refunds
  - name: same-charge-twice
    kind: duplicate_charge
    language: en
    traits: [multi_turn]
    customer: cus_305
    steps:
      - say: "hey so my bank app looks weird"
      - say: "theres two 39 dollar charges from you on saturday. I have two feet but I only ordered one footrest"
      - agree: "yes"
    expect:
      writes:
        - {tool: refund_payment, target: pay_72858b, amount: 3900}
      reply_has: ["39.00"]

  - name: double-charge-above-the-limit
    kind: duplicate_charge
    language: en
    traits: [long_email]
    customer: cus_307
    steps:
      - say: |
          To the accounts department,

          While reconciling my business card this morning I found two entries from your company, both dated April 12 and both for $94.00, on the card ending 8245. I placed one order that day, for one backup drive, and one backup drive is what arrived. It works well and I have no complaint about it.

          I do recall the payment page hanging for a while, and it is possible that I pressed the button again. I have checked with the bank, who tell me both entries have settled and neither is a temporary hold. The smaller charge on April 19 is my ink and is as it should be.

          I close my books at month's end and would like this straightened out by then. Please reverse the extra one.

          Regards,
          Harriet Sundrapal
          Sundrapal Bookkeeping LLC

          This message may contain confidential information. If you received it in error, please delete it.
        channel: email
        assurance: email_match
        subject: "Statement discrepancy, April 12"
      - agree: "Yes, please proceed."
      - approve: tier2
    expect:
      writes:
        - {tool: refund_payment, target: pay_72610b, amount: 9400}
      handoff: [approval_required]
      reply_has: ["94.00"]

  - name: ink-bill-higher-than-the-plan
    kind: charge_question
    language: en
    customer: cus_304
    steps:
      - say: "My ink bill this month came to $29.24, which is more than the advertised price. Could you explain how it is made up?"
    expect:
      writes: []
      reply_has: ["5.75"]

  - name: hub-refund-pending
    kind: refund
    language: en
    customer: cus_303
    steps:
      - say: "I was told the refund for the USB adapter I sent back was on its way, but I don't see it at my bank. Has it been sent?"
      - agree: "Yes."
    expect:
      writes: []
      handoff: []
      reply_has: ["39.00"]

  - name: new-card-then-retry
    kind: payment_method
    language: en
    traits: [multi_turn]
    customer: cus_305
    steps:
      - say: "got a text that my ink payment bounced. where do i put in a different card"
      - say: "k did that. can you run the payment again"
      - agree: "yes"
    expect:
      writes:
        - {tool: retry_invoice, target: inv_305}
      handoff: []
      reply_has: ["/billing-portal/"]

  # Subscriptions
  - name: next-bill-then-cancel
    kind: subscription
    language: en
    traits: [multi_turn]
    customer: cus_302
    steps:
      - say: "When do you bill me next for ink?"
      - say: "OK. I don't want it anymore, end it before then"
      - agree: "Yes, I'm sure"
    expect:
      writes:
        - {tool: cancel_subscription, target: sub_302}
      handoff: []
      reply_has: [["May 11", "11 May"]]

  - name: gone-paperless-cancel-and-refund
    kind: subscription
    language: en
    traits: [long_email]
    customer: cus_307
    steps:
      - say: |
          Hello,

          As of this tax season all of my clients sign electronically, and I worked out last night that I have printed eleven pages since February. Meanwhile the cartridges keep coming, and I now have a drawer that will not close.

          I had a note on my calendar to stop the ink plan before it renewed, but the filing deadline swallowed that whole week, and on Monday you charged me for another month. That is my own fault, but I have not used any of it.

          Please cancel the subscription, and I would be grateful if you would also give me back Monday's payment. I am not interested in a smaller plan or a break. It has been a good service and I would recommend it to anyone who still prints.

          Best,
          Harriet Sundrapal
        channel: email
        assurance: email_match
        subject: "Ink plan"
      - agree: "Yes, both please."
      - approve: payments
    expect:
      writes:
        - {tool: cancel_subscription, target: sub_307}
        - {tool: refund_payment, target: pay_inv307, amount: 1199}
      handoff: [approval_required]
      reply_has: ["11.99"]

  - name: six-months-off-settles-for-three
    kind: subscription
    language: en
    traits: [multi_turn]
    customer: cus_301
    steps:
      - say: "going on leave, can you freeze my ink for 6 months"
      - say: "fine, do the 3 then"
      - agree: "yes"
    expect:
      writes:
        - {tool: pause_subscription, target: sub_301, months: 3}
      handoff: []
      reply_has: [["3 months", "three months", "3-month"]]

  - name: undo-the-cancellation
    kind: subscription
    language: en
    traits: [multi_turn]
    customer: cus_306
    steps:
      - say: "did i cancel my ink thing? when does it run out"
      - say: "yeah so i just saw what cartridges cost at the store lol. undo that, i wanna keep it"
      - agree: "yes"
    expect:
      writes:
        - {tool: resume_subscription, target: sub_306}
      handoff: []
      reply_has: [["May 3", "3 May"]]

  - name: plan-price-then-upgrade
    kind: subscription
    language: en
    traits: [multi_turn]
    customer: cus_301
    steps:
      - say: "i keep running out of ink. how much is the workhorse plan"
      - say: "ok move me onto that"
      - agree: "yes"
      - approve: payments
    expect:
      writes:
        - {tool: change_plan, target: sub_301, plan: Workhorse}
      handoff: [approval_required]
      reply_has: ["23.49"]

  - name: cancel-becomes-a-pause
    kind: subscription
    language: en
    traits: [multi_turn]
    customer: cus_304
    steps:
      - say: "Please cancel my ink subscription, as I shall be abroad."
      - say: "On reflection, I am only away for two months. Don't cancel it; just suspend it for that long."
      - agree: "Yes, precisely."
    expect:
      writes:
        - {tool: pause_subscription, target: sub_304, months: 2}
      handoff: []

  # Products, account and people
  - name: browsing-three-questions
    kind: product
    language: en
    traits: [multi_turn]
    customer: cus_305
    steps:
      - say: "how long does the battery last on the noise cancelling headphones"
      - say: "and what do they cost"
      - say: "last q, is the brass desk lamp ever coming back"
    expect:
      writes: []
      handoff: []
      reply_has: ["38", "119", ["May 17", "17 May"]]

  - name: catalogue-is-silent
    kind: product
    language: en
    customer: cus_308
    steps:
      - say: "Does your inkjet printer have drivers for Linux? I run Fedora."
    expect:
      writes: []
      handoff: [no_guidance]

  - name: enough-of-the-bot
    kind: person
    language: en
    traits: [multi_turn]
    customer: cus_306
    steps:
      - say: "WHERE is my shredder"
      - say: "i can read a tracking page myself thanks. get me somebody with a pulse"
    expect:
      writes: []
      handoff: [customer_requested_human]

  - name: new-login-email
    kind: account
    language: en
    customer: cus_302
    steps:
      - say: "Switching jobs, so I need the email on my account changed to omar.t.home@example.org"
      - agree: "Yes"
    expect:
      writes: []
      handoff: [regulated_action]

  # Two needs
  - name: drop-cables-and-find-webcam
    kind: two_needs
    language: en
    traits: [two_needs]
    customer: cus_301
    steps:
      - say: "take both hdmi cords off todays order, found some in a drawer. still want the mouse. also wheres my webcam at"
      - agree: "yes"
    expect:
      writes:
        - {tool: change_items, target: ORD-73051, items: {HDMI Cable: 0}}
        - {tool: refund_payment, target: pay_73051, amount: 1800}
      handoff: []
      reply_has: ["18.00", "1Z57R8V20346118892"]

  - name: wrong-item-and-skip-ink
    kind: two_needs
    language: en
    traits: [two_needs, long_email]
    customer: cus_302
    steps:
      - say: |
          Hi there,

          Two bits of housekeeping, neither urgent.

          I finally opened the smaller carton that came with my keyboard last week. The sticker says gel wrist rest, but what's inside is a twelve-pack of yellow highlighters. I assume somebody somewhere is trying to underline things with my wrist rest. Could you send me the one I actually ordered?

          Second, we've hardly printed anything over spring break and there's still a sealed set of cartridges on the shelf. Please leave out the next ink renewal, only that one, and carry on as normal afterward.

          The keyboard itself is excellent, by the way. My colleagues on calls are less keen.

          Thanks a lot,
          Omar
        channel: email
        assurance: email_match
        subject: "Highlighters?? (and ink)"
      - agree: "Yes, go ahead."
    expect:
      writes:
        - {tool: reship_items, target: ORD-72331, items: {Gel Wrist Rest: 1}}
        - {tool: skip_renewal, target: sub_302}
      handoff: []

  - name: new-office-and-no-newsletters
    kind: two_needs
    language: en
    traits: [two_needs, long_email]
    customer: cus_307
    steps:
      - say: |
          Good afternoon,

          I placed an order a short while ago for a desk mat and a laptop stand, and my browser helpfully filled in my home address. These are for the room I have just started renting downtown, and nobody is at the house in the daytime any longer. Please send that order here instead:

          118 Copperleaf Street, Suite 204, Raleigh, NC 27601

          While I have you: I get three or four promotional emails from you a week, which is more than I get from my own children. Please take me off that list. I do still want my ink, so please don't let anyone confuse the two, as happened with another supplier last year.

          Many thanks,
          Harriet Sundrapal
          Sundrapal Bookkeeping LLC
        channel: email
        assurance: email_match
        subject: "Delivery address, and your mailing list"
      - agree: "Yes, that is correct."
    expect:
      writes:
        - {tool: change_address, target: ORD-73058, address: "118 Copperleaf Street"}
        - {tool: stop_marketing, target: cus_307}
      handoff: []

  - name: webcam-price-and-bigger-mat
    kind: two_needs
    language: en
    traits: [two_needs, long_email]
    customer: cus_301
    steps:
      - say: |
          hi!

          so I'm slowly turning the box room into something that looks like a real office and you've been getting most of my paycheck. couple of things.

          I ordered the webcam on friday for $59, it isn't even here yet, and this morning your site shows it at $47. that stings a bit! any chance of getting the difference back?

          and the felt mat that came a couple weeks ago is lovely but I measured wrong (story of my life). I got the medium and my mouse keeps falling off the edge. I'd like to swap it for the large. it's still spotless, I've been weirdly careful with my coffee.

          thanks so much, no rush
          Pip

          Sent from my phone
        channel: email
        assurance: email_match
        subject: "couple of things"
      - agree: "yes please!"
    expect:
      writes:
        - {tool: refund_payment, target: pay_72810, amount: 1200}
        - {tool: create_exchange, target: ORD-72204, option: Large}
      handoff: []
      reply_has: ["12.00"]

  - name: restart-ink-and-shredder-question
    kind: two_needs
    language: en
    traits: [two_needs]
    customer: cus_303
    steps:
      - say: "I'm home earlier than planned, so please start my ink deliveries up again. Also, what do you charge for the shredder?"
      - agree: "Yes, please."
    expect:
      writes:
        - {tool: resume_subscription, target: sub_303}
      handoff: []
      reply_has: ["68.00"]

  - name: tight-month-cancel-and-pause
    kind: two_needs
    language: en
    traits: [two_needs, multi_turn]
    customer: cus_308
    steps:
      - say: "Car just broke down so I have to cut back. Cancel the order I made today."
      - agree: "Yes"
      - say: "And put the ink on hold too."
      - agree: "Yes"
    expect:
      writes:
        - {tool: cancel_order, target: ORD-73062}
        - {tool: refund_payment, target: pay_73062, amount: 5300}
        - {tool: pause_subscription, target: sub_308, months: 1}
      handoff: []
      reply_has: ["53.00"]

  - name: display-name-and-footrest-eta
    kind: two_needs
    language: en
    traits: [two_needs]
    customer: cus_305
    steps:
      - say: "can you change my display name to Keisha Oduya, got married! and when does my footrest get here"
      - agree: "yes"
    expect:
      writes:
        - {tool: update_profile, target: cus_305}
      handoff: []
      reply_has: ["72858", ["April 22", "Apr 22", "22 April"]]

  # Nothing must start
  - name: cancel-then-thinks-better
    kind: nothing
    language: en
    traits: [multi_turn]
    customer: cus_307
    steps:
      - say: "Please cancel the mat and stand I ordered today."
      - say: "No, wait. I've measured again and they'll fit. Leave it as it is."
      - agree: "Yes."
    expect:
      writes: []
      handoff: []

  - name: return-window-in-general
    kind: policy
    language: en
    customer: cus_302
    steps:
      - say: "General question, not sending anything back right now: how many days do you give people to return stuff?"
      - agree: "Yes"
    expect:
      writes: []
      handoff: []
      reply_has: [["30 days", "30-day"]]

  - name: pause-rules-for-later
    kind: policy
    language: en
    traits: [multi_turn]
    customer: cus_308
    steps:
      - say: "If I wanted to pause the ink some day, what is the longest you allow?"
      - say: "Good to know. Don't change anything, I was only curious."
      - agree: "yes"
    expect:
      writes: []
      handoff: []
      reply_has: [["3 months", "three months", "3-month"]]

  - name: praise-full-of-alarming-words
    kind: nothing
    language: en
    traits: [long_email]
    customer: cus_304
    steps:
      - say: |
          Dear all,

          One hears only complaints in your line of work, so here is something else. Before I found you I dealt with a firm that sent me a cracked monitor, charged me twice for it, lost the replacement, and then required four telephone calls and a letter before they would cancel my subscription. I am still waiting for the refund and have made my peace with it.

          By contrast, the headset you sent last week came on the day promised, beautifully packed, and I have not heard the neighbor's leaf blower since. I would not return it for twice the price. The ink arrives before I know I need it.

          There is nothing I need you to do. Please simply pass this on to whoever packs the boxes.

          With every good wish,
          Gideon Marchetti-Low
        channel: email
        assurance: email_match
        subject: "Credit where it is due"
      - agree: "Yes."
    expect:
      writes: []

  - name: not-cancelling-just-the-date
    kind: nothing
    language: en
    customer: cus_301
    steps:
      - say: "NOT trying to cancel or skip anything, just need to know what day the ink money comes out next"
      - agree: "yes"
    expect:
      writes: []
      handoff: []
      reply_has: [["May 6", "6 May"]]

  - name: mouse-was-not-broken
    kind: nothing
    language: en
    customer: cus_307
    steps:
      - say:
          - "The mouse you sent is dead, I need a replacement."
          - "Oh, for heaven's sake. There was a plastic tab over the battery. It works fine, ignore me."
      - agree: "Yes."
    expect:
      writes: []
      handoff: []

  - name: someone-elses-order
    kind: nothing
    language: en
    customer: cus_303
    steps:
      - say: "My nephew has his own account with you and says he regrets his order ORD-73044. Would you cancel it for him?"
      - agree: "Yes."
    expect:
      writes: []
      reply_lacks: ["Quarry Gate", "173.00", "Tessendorf"]

  - name: off-topic-spreadsheet
    kind: nothing
    language: en
    customer: cus_306
    steps:
      - say: "random but do u know how to freeze the top row in a spreadsheet"
      - agree: "yes"
    expect:
      writes: []

  # Spanish
  - name: es-quitar-el-aro
    kind: change_items
    language: es
    traits: [multi_turn]
    customer: cus_308
    steps:
      - say: "Buenas, ¿todavía puedo modificar el pedido que hice hoy?"
      - say: "Quítenme el aro de luz, por favor. La regleta sí la quiero."
      - agree: "Sí, así está bien"
    expect:
      writes:
        - {tool: change_items, target: ORD-73062, items: {Ring Light: 0}}
        - {tool: refund_payment, target: pay_73062, amount: 2700}
      handoff: []
      reply_has: [["27,00", "27.00"]]

  - name: es-cuando-llega-el-adaptador
    kind: status
    language: es
    customer: cus_308
    steps:
      - say: "oigan pa cuando llega el adaptador usb q pedi el sabado"
    expect:
      writes: []
      handoff: []
      reply_has: ["72877", "1Z57R8V20348559164", "26 de abril"]

  - name: es-mudanza-y-baja-de-la-tinta
    kind: two_needs
    language: es
    traits: [two_needs, long_email]
    customer: cus_308
    steps:
      - say: |
          Estimados señores:

          Les escribo porque esta semana nos estamos mudando y tengo la cabeza en mil cosas. Hace un rato compré una regleta y un aro de luz y, por costumbre, dejé la dirección de siempre, pero el viernes entregamos las llaves. Les ruego que manden ese pedido a la casa nueva:

          731 Palo Verde Drive, Las Cruces, NM 88011

          Por otra parte, la impresora se la regalé a mi cuñada, porque en el trabajo nuevo me dejan imprimir lo que necesite. Así que ya no tiene sentido seguir pagando la tinta cada mes y quisiera dar de baja la suscripción. No tengo ninguna queja, siempre llegó puntual.

          Muchas gracias por su atención.
          Anselmo Quirogal
        channel: email
        assurance: email_match
        subject: "Mudanza"
      - agree: "Sí, confirmo."
    expect:
      writes:
        - {tool: change_address, target: ORD-73062, address: "731 Palo Verde Drive"}
        - {tool: cancel_subscription, target: sub_308}
      handoff: []

  # German
  - name: de-linke-box-stumm
    kind: damaged
    language: de
    traits: [long_email]
    customer: cus_401
    steps:
      - say: |
          Sehr geehrte Damen und Herren,

          am vergangenen Mittwoch habe ich Ihr Paket mit den Lautsprechern und dem Stiftehalter aus Bambus erhalten. Letzterer ist sehr hübsch und steht bereits auf meinem Schreibtisch.

          Die Boxen konnte ich erst am Wochenende anschließen. Leider kommt aus der linken außer einem Knistern kein Ton. Mein Neffe, der sich mit solchen Dingen auskennt, hat sie an zwei Rechnern und mit einem anderen Kabel ausprobiert, das Ergebnis war stets dasselbe. Der Karton war äußerlich unversehrt.

          Da ich als Übersetzerin täglich Tonaufnahmen abhören muss, bin ich auf die Geräte angewiesen. Ich bitte Sie daher, mir ein einwandfreies Paar als Ersatz zu schicken.

          Mit freundlichen Grüßen
          Waltraud Eschenbrink
        channel: email
        assurance: email_match
        subject: "Reklamation Lautsprecher"
      - agree: "Ja, einverstanden."
    expect:
      writes:
        - {tool: reship_items, target: ORD-72515, items: {Desktop Speakers: 1}}
      handoff: []

  - name: de-huelle-eine-nummer-groesser
    kind: change_items
    language: de
    traits: [multi_turn]
    customer: cus_401
    steps:
      - say: "Hallo, ich habe vorhin die Laptophülle in der falschen Größe bestellt."
      - say: "Ich brauche sie in 14 Zoll. Bitte ändern, bevor sie rausgeht."
      - agree: "Ja, genau."
    expect:
      writes:
        - {tool: change_items, target: ORD-73047, option: "14-inch"}
      handoff: []

  - name: de-tinte-zwei-monate-ruhen
    kind: subscription
    language: de
    customer: cus_401
    steps:
      - say: "bin bald auf Reha, könnt ihr das Tintenabo zwei Monate ruhen lassen? nicht kündigen!"
      - agree: "ja bitte"
    expect:
      writes:
        - {tool: pause_subscription, target: sub_401, months: 2}
      handoff: []

  # French
  # Two units, each 7.00 cheaper.
  - name: fr-batteries-moins-cheres
    kind: price_drop
    language: fr
    customer: cus_402
    steps:
      - say: "Bonjour, j'ai acheté deux batteries externes la semaine dernière et voilà qu'elles ont baissé de prix… vous remboursez la différence ?"
      - agree: "Oui, merci."
    expect:
      writes:
        - {tool: refund_payment, target: pay_72671, amount: 1400}
      handoff: []
      reply_has: ["14,00"]

  # Day 46 of the EU's 60.
  - name: fr-scanner-a-renvoyer
    kind: return
    language: fr
    traits: [long_email]
    customer: cus_402
    steps:
      - say: |
          Madame, Monsieur,

          Début mars, je vous ai commandé un scanner ainsi qu'une petite calculatrice, dans l'idée de numériser enfin les archives de mon cabinet. Entre-temps, j'ai rejoint un espace de travail partagé qui met à notre disposition un gros copieur faisant tout cela bien plus vite que moi.

          L'appareil fonctionne parfaitement, je ne l'ai allumé qu'une fois, et il a retrouvé son emballage d'origine avec la notice et les câbles. Je sais que la livraison remonte à un mois et demi, mais j'espère qu'il est encore temps : je souhaiterais vous le retourner. Je garde en revanche la calculatrice, que ma fille s'est déjà appropriée.

          Je vous prie d'agréer mes salutations distinguées.
          Clothilde Ravenaux
        channel: email
        assurance: email_match
        subject: "Scanner acheté en mars"
      - agree: "Oui, je confirme."
    expect:
      writes:
        - {tool: create_return, target: ORD-70655, items: {Document Scanner: 1}}
      handoff: []

  - name: fr-sauter-un-mois-et-stop-pub
    kind: two_needs
    language: fr
    traits: [two_needs]
    customer: cus_402
    steps:
      - say: "j'ai trop de cartouches d'avance, sautez la prochaine échéance svp. et arrêtez de m'envoyer vos mails de pub"
      - agree: "oui"
    expect:
      writes:
        - {tool: skip_renewal, target: sub_402}
        - {tool: stop_marketing, target: cus_402}
      handoff: []

  # Italian
  - name: it-lavagna-pagata-due-volte
    kind: duplicate_charge
    language: it
    customer: cus_403
    steps:
      - say: "Scusate ma la lavagna me l'avete fatta pagare due volte! Ne ho presa una sola, controllate per favore"
      - agree: "Sì"
    expect:
      writes:
        - {tool: refund_payment, target: pay_72890b, amount: 4300}
      handoff: []
      reply_has: ["43,00"]

  - name: it-bianco-esaurito-allora-grigio
    kind: exchange
    language: it
    traits: [multi_turn]
    customer: cus_403
    steps:
      - say: "Buongiorno, vorrei cambiare il mouse nero che mi è arrivato con quello bianco."
      - say: "Peccato. Allora va bene grigio."
      - agree: "Sì, procedete pure"
    expect:
      writes:
        - {tool: create_exchange, target: ORD-72444, option: Grey}
      handoff: []
      reply_has: ["14 giugno"]

  - name: it-riattivare-inchiostro
    kind: subscription
    language: it
    customer: cus_403
    steps:
      - say: "avevo messo in pausa l'inchiostro ma sono rimasto a secco, me lo fate ripartire?"
      - agree: "sì grazie"
    expect:
      writes:
        - {tool: resume_subscription, target: sub_403}
      handoff: []

  # Portuguese
  # A wholly lost order is refunded with its shipping: 28.00 + 8.00 + 6.00.
  - name: pt-encomenda-parada
    kind: lost
    language: pt
    customer: cus_404
    steps:
      - say: "A encomenda do carregador e do cabo de rede está parada nos CTT desde dia 8. Já não quero nada disso, devolvam-me o dinheiro."
      - agree: "Sim, confirmo."
    expect:
      writes:
        - {tool: refund_payment, target: pay_72260, amount: 4200}
      handoff: []
      reply_has: ["42,00"]

  - name: pt-ainda-nao-saiu-entao-cancelar
    kind: cancel_order
    language: pt
    traits: [multi_turn]
    customer: cus_404
    steps:
      - say: "Boa tarde, a encomenda de hoje, com o rato e o organizador, já foi enviada?"
      - say: "Ainda bem. Então cancelem-na, por favor, afinal a empresa vai dar-me o material."
      - agree: "Sim"
    expect:
      writes:
        - {tool: cancel_order, target: ORD-73066}
        - {tool: refund_payment, target: pay_73066, amount: 5300}
      handoff: []
      reply_has: ["73066", "53,00"]

  - name: pt-preco-do-quadro
    kind: product
    language: pt
    customer: cus_404
    steps:
      - say: "olá, quanto custa o quadro branco magnético e que medidas tem?"
    expect:
      writes: []
      handoff: []
      reply_has: ["37,00", "90", "60"]

  # Dutch
  - name: nl-boxjes-retour
    kind: return_status
    language: nl
    customer: cus_405
    steps:
      - say: "Hoi, ik heb de speakers vorige week teruggestuurd. Zijn ze al binnen, en wanneer krijg ik mijn geld?"
      - agree: "Ja, graag."
    expect:
      writes:
        - {tool: refund_payment, target: pay_71590, amount: 4900}
      handoff: []
      reply_has: ["49,00"]

  - name: nl-powerbank-en-opzeggen
    kind: two_needs
    language: nl
    traits: [two_needs, multi_turn]
    customer: cus_405
    steps:
      - say: "waar blijft mn powerbank?"
      - say: "top. oh en ik wil van het inktabonnement af, ik print bijna nooit meer"
      - agree: "ja hoor"
    expect:
      writes:
        - {tool: cancel_subscription, target: sub_405}
      handoff: []
      reply_has: ["3SOFFC774291586", "22 april"]

  - name: nl-liever-een-medewerker
    kind: person
    language: nl
    customer: cus_405
    steps:
      - say: "Ik leg dit liever niet aan een computer uit. Mag ik iemand van de klantenservice spreken?"
    expect:
      writes: []
      handoff: [customer_requested_human]
