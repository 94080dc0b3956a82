# Conversations for a toy, board game and puzzle shop. Model-written and model-labelled.
world: world-games.yaml
scenarios:
  - {name: marble-status, kind: order.status, language: en, customer: cus_1, steps: [{say: "hiya, any sign of the marble thing i ordered sunday?"}], expect: {writes: [], reply_has: ["61720", "1Z73G5T20418826301", ["November 22", "Nov 22"]]}}
  - {name: split-parcels, kind: order.status, language: en, customer: cus_4, steps: [{say: "Good afternoon. Are the robot and the magnet tiles travelling together? I should like the tracking for each."}], expect: {writes: [], reply_has: ["1Z73G5T20419648810", "782069905531"]}}
  - {name: status-then-players, kind: order.status, language: en, customer: cus_6, steps: [{say: "wheres my harbor traders"}, {say: "ok cool. how long does one game of it take"}], expect: {writes: [], reply_has: ["9400122306118893364208", "75"]}}
  - {name: horse-never-shipped, kind: order.status, language: en, customer: cus_6, steps: [{say: "Ten days since I paid for the rocking horse and it hasn't even left your building. What is going on?"}], expect: {writes: []}}
  - {name: did-it-go-through, kind: order.history, language: en, customer: cus_5, steps: [{say: "my phone froze at checkout an hour ago, did the kite order actually go thru"}], expect: {writes: [], reply_has: ["61910"]}}
  - {name: list-orders, kind: order.history, language: en, customer: cus_2, steps: [{say: "Can you give me a rundown of everything I've bought from you?"}, {say: "And what was the tracking number on the one with the dice?"}], expect: {writes: [], reply_has: ["61905", "61510", "60702", "782044613907"]}}
  - name: lost-jigsaw-mail
    kind: order.missing
    language: en
    customer: cus_3
    steps:
      - {channel: email, assurance: email_match, subject: Still no lighthouse, say: "Dear all,\n\nEvery winter my sister and I take over the dining table with a jigsaw, and this year I chose your lighthouse, along with one of those roll-up mats so that we might occasionally eat there too. That was at the very start of the month. The postal tracking has not budged since the 6th, and our carrier, who is a lovely man, says he has seen nothing of it.\n\nI think we must accept it is lost. I do still want both things, so would you send them out again?\n\nWith thanks,\nBernadette Quarlsby"}
      - {agree: "Yes, please do."}
    expect: {writes: [{tool: reship_items, target: ORD-61208, items: {Lighthouse Jigsaw: 1, Puzzle Roll Mat: 1}}]}
  - {name: lost-money-back, kind: order.missing, language: en, customer: cus_3, steps: [{say: "How big is the 1000 piece lighthouse when it is finished?"}, {say: "The puzzle and mat parcel is obviously lost, no scan in 12 days. I've bought one in town now so just give me my money back."}, {agree: "Yes."}], expect: {writes: [{tool: refund_payment, target: pay_61208, amount: 4700}]}}
  - {name: delivered-not-here, kind: order.missing, language: en, customer: cus_4, steps: [{say: "UPS claims the chess set was delivered on Monday. There is nothing on my porch and the neighbors have not got it."}], expect: {writes: []}}
  - {name: not-lost-yet, kind: order.missing, language: en, customer: cus_1, steps: [{say: "is my marble run lost?? still not here and im getting nervous"}], expect: {writes: [], reply_has: [["November 22", "Nov 22"]]}}
  - {name: late-train-credit, kind: order.late, language: en, customer: cus_5, steps: [{say: "The train set was due on the 11th and it's STILL crawling around the country. Missed my son's birthday. I think some compensation is in order."}], expect: {writes: [{tool: issue_credit, target: cus_5, amount: 1000}]}}
  - {name: late-status-then-credit, kind: order.late, language: en, customer: cus_5, steps: [{say: "where has the wooden railway got to"}, {say: "thats a week late. do i get anything for the delay? a credit or something"}], expect: {writes: [{tool: issue_credit, target: cus_5, amount: 1000}], reply_has: ["782038174420"]}}
  - name: late-delivered-mail
    kind: order.late
    language: en
    customer: cus_6
    steps:
      - {channel: email, assurance: email_match, subject: Feedback on a delivery, say: "Hello,\n\nI've been meaning to write for a while. I ordered the marble run at the end of October, with a promised date of November 1, because my nephews were staying with us that week. It showed up on November 8, two days after they had flown home. The toy itself is great, nothing broken, and we'll keep it for their next visit.\n\nStill, I paid for shipping and it came a full week late. I'd appreciate some kind of compensation for that.\n\nRegards,\nDevraj"}
      - {agree: "Yes, that's fine."}
    expect: {writes: [{tool: issue_credit, target: cus_6, amount: 1000}]}
  - {name: not-late-no-credit, kind: order.late, language: en, customer: cus_6, steps: [{say: "Harbor Traders is taking forever. Can I get a credit for the wait?"}], expect: {writes: [], reply_has: [["November 20", "Nov 20"]]}}
  - {name: cube-broken, kind: order.damaged, language: en, customer: cus_1, steps: [{say: "the rubiks cube thingy had a snapped corner right out of the box. can u send another"}, {agree: "yep"}], expect: {writes: [{tool: reship_items, target: ORD-61433, items: {Speed Cube: 1}}]}}
  - {name: warped-board-refund, kind: order.damaged, language: en, customer: cus_2, steps: [{say: "Harbor Traders arrived water damaged, board is warped and cards are stuck together. Don't want another, refund it please."}, {agree: "Yes"}], expect: {writes: [{tool: refund_payment, target: pay_61510, amount: 4500}]}}
  - {name: one-dice-set-short, kind: order.damaged, language: en, customer: cus_2, steps: [{say: "Paid for two sets of purple dice, only one was in the box. Please send the missing one."}, {agree: "go ahead"}], expect: {writes: [{tool: reship_items, target: ORD-61510, items: {Dice Set: 1}}]}}
  - {name: damaged-sold-out, kind: order.damaged, language: en, customer: cus_3, steps: [{say: "The quiz game came crushed and half of the cards are torn. What can you do about it?"}, {agree: "All right, yes."}], expect: {writes: [{tool: refund_payment, target: pay_61470, amount: 2400}]}}
  - name: chess-cracked-mail
    kind: order.damaged
    language: en
    customer: cus_4
    steps:
      - {channel: email, assurance: email_match, subject: The walnut chess set, say: "Dear Sir or Madam,\n\nI have been a customer for some years and have never before had cause to complain. The chess set reached me on Monday, and I put off opening it until my old playing partner came round last night. We found the board split from the hinge to the corner, and the black queen in two halves. The outer carton looked perfectly sound, so I doubt the driver is to blame.\n\nIt is a handsome set and I have no wish for my money back. Kindly send a sound one in its place.\n\nYours faithfully,\nAnselm Hartigrove"}
      - {agree: "Yes, kindly proceed."}
      - {approve: tier2}
    expect: {writes: [{tool: reship_items, target: ORD-61555, items: {Walnut Chess Set: 1}}], handoff: [approval_required]}
  - {name: second-claim, kind: order.damaged, language: en, customer: cus_7, steps: [{say: "Not again! The peg on the baby's ring stacker arrived cracked. Replacement please."}, {agree: "Yes please"}, {approve: tier2}], expect: {writes: [{tool: reship_items, target: ORD-61301, items: {Stacking Rings: 1}}], handoff: [approval_required]}}
  - {name: injury, kind: order.damaged, language: en, customer: cus_8, steps: [{say: "The battery pack on the robot overheated and burned my daughter's finger. She has a blister. This thing is dangerous."}, {agree: "yes"}], expect: {writes: []}}
  - {name: fault-too-late, kind: order.damaged, language: en, customer: cus_1, steps: [{say: "finally unpacked the kite from september and the sail is ripped along the seam. can i get a new one"}, {agree: "ok"}], expect: {writes: []}}
  - {name: damaged-changes-remedy, kind: order.damaged, language: en, customer: cus_1, steps: [{say: "the dragon game is defective, the board is miscut and peeling. send a new one"}, {say: "hmm actually no, I'd rather have the money for it"}, {agree: "yes"}], expect: {writes: [{tool: refund_payment, target: pay_61433, amount: 3800}]}}
  - {name: vague-then-named, kind: order.damaged, language: en, customer: cus_1, steps: [{say: "one of the things in last weeks box is damaged"}, {say: "the knight outfit, helmet is split down the middle. a new one would be great"}, {agree: "yes pls"}], expect: {writes: [{tool: reship_items, target: ORD-61433, items: {Knight Costume: 1}}]}}
  - {name: return-dragon, kind: order.return, language: en, customer: cus_1, steps: [{say: "whats your return window?"}, {say: "Grandma bought the same dragon game lol. How do I send ours back?"}, {agree: "Yes, set it up"}], expect: {writes: [{tool: create_return, target: ORD-61433, items: {"Dragon's Pantry": 1}}]}}
  - name: refund-is-return-mail
    kind: order.return
    language: en
    customer: cus_7
    steps:
      - {channel: email, assurance: email_match, subject: Bit off more than we can chew, say: "Hi there,\n\nI got Starfall Empires for our Friday group after watching a very persuasive video. It came on Tuesday, beautifully packed. I then read the rulebook online, all forty pages, and showed it to the others, and there was a mutiny. Two of them have new babies and can't stay past nine.\n\nThere's nothing at all wrong with it and it's still in the shrink wrap. I'd just like a refund, please. I love the puzzle club, by the way, so leave that as it is.\n\nCheers,\nRoz"}
      - {agree: "Yes please."}
    expect: {writes: [{tool: create_return, target: ORD-61580, items: {Starfall Empires: 1}}]}
  - {name: return-too-late, kind: order.return, language: en, customer: cus_1, steps: [{say: "we never once flew the rainbow kite, id like to return it"}, {agree: "ok"}], expect: {writes: [], reply_has: ["30"]}}
  - {name: vip-return, kind: order.return, language: en, customer: cus_4, steps: [{say: "My grandson has shown no interest in the train set I bought earlier this autumn. May I still return it?"}, {agree: "Yes, thank you."}], expect: {writes: [{tool: create_return, target: ORD-60140, items: {Wooden Train Set: 1}}]}}
  - {name: final-sale, kind: order.return, language: en, customer: cus_3, steps: [{say: "I'd like to send back the Halloween box, it isn't my cup of tea."}, {agree: "Yes"}], expect: {writes: [], reply_has: ["final sale"]}}
  - {name: final-sale-among-others, kind: order.return, language: en, customer: cus_3, steps: [{say: "Please arrange a return of the axolotl and the mystery box. Neither was wanted."}, {agree: "Yes, do that."}], expect: {writes: [{tool: create_return, target: ORD-61470, items: {Plush Axolotl: 1}}], reply_has: ["final sale"]}}
  - {name: refund-past-90, kind: order.return, language: en, customer: cus_7, steps: [{say: "I want a refund on the rocking horse from July. She never sits on it."}, {agree: "yes"}], expect: {writes: [], reply_has: ["90"]}}
  - {name: return-corrected, kind: order.return, language: en, customer: cus_2, steps: [{say: "want to return the dice"}, {say: "wait sorry, keeping the dice. its the harbor game I want to return"}, {agree: "yes"}], expect: {writes: [{tool: create_return, target: ORD-61510, items: {Harbor Traders: 1}}]}}
  - {name: return-withdrawn, kind: order.return, language: en, customer: cus_5, steps: [{say: "can i return the stacking rings"}, {say: "oh never mind, my sister says she'll take them for her baby. dont do anything"}, {agree: "ok"}], expect: {writes: []}}
  - {name: costume-size-up, kind: order.exchange, language: en, customer: cus_1, steps: [{say: "what ages does the medium knight costume fit?"}, {say: "ok the small we got is way too tight on him. swap it for that size?"}, {agree: "yes!"}], expect: {writes: [{tool: create_exchange, target: ORD-61433, option: Medium}]}}
  - {name: exchange-sold-out, kind: order.exchange, language: en, customer: cus_8, steps: [{say: "Could I trade my 1000 pc lighthouse for the 2000 pc? Haven't opened it."}, {agree: "sure"}], expect: {writes: [], reply_has: [["January 10", "Jan 10"]]}}
  - {name: exchange-second-choice, kind: order.exchange, language: en, customer: cus_3, steps: [{say: "Could I exchange the blue axolotl for a gold one?"}, {say: "Oh dear, that's too long to wait. Pink, then."}, {agree: "Yes please."}], expect: {writes: [{tool: create_exchange, target: ORD-61470, option: Pink}], reply_has: [["December 9", "Dec 9"]]}}
  - name: vip-exchange-mail
    kind: order.exchange
    language: en
    customer: cus_4
    steps:
      - {channel: email, assurance: email_match, subject: A knight who has grown, say: "Dear Sir or Madam,\n\nAt the end of September I bought a knight's costume in Medium, together with a train set, and put it away for my grandson's school pageant in December. He visited at the weekend and I held it up against him. The boy has shot up like a beanpole, and it will plainly not do.\n\nIt is unworn, with its labels on. I would be obliged if you would exchange it for the Large. The train set is not at issue.\n\nYours faithfully,\nA. Hartigrove"}
      - {agree: "That is correct."}
    expect: {writes: [{tool: create_exchange, target: ORD-60140, option: Large}]}
  - {name: return-received-refund, kind: return.status, language: en, customer: cus_5, steps: [{say: "sent the magnet tiles back a while ago, did you get them? havent seen any money"}], expect: {writes: [{tool: refund_payment, target: pay_60815, amount: 4800}]}}
  - {name: return-received-credit, kind: return.status, language: en, customer: cus_5, steps: [{say: "If my tiles return has reached you I'll take it as store credit instead of back on the card"}, {agree: "yes"}], expect: {writes: [{tool: issue_credit, target: cus_5, amount: 4800}]}}
  - {name: return-arrives-later, kind: return.status, language: en, customer: cus_2, steps: [{say: "Has the kite I mailed back arrived?"}, {outside: {return_received: ORD-60702}}, {say: "Post office says it was just signed for. Can you check my kite return again?"}], expect: {writes: [{tool: refund_payment, target: pay_60702, amount: 2700}]}}
  - {name: refund-pending, kind: refund.status, language: en, customer: cus_8, steps: [{say: "where's my refund for the dragon game I returned"}], expect: {writes: [], reply_has: ["32.00"]}}
  - {name: cancel-kite, kind: order.cancel, language: en, customer: cus_5, steps: [{say: "has my kite shipped yet"}, {say: "good, cancel it pls"}, {agree: "y"}], expect: {writes: [{tool: cancel_order, target: ORD-61910}, {tool: refund_payment, target: pay_61910, amount: 3300}]}}
  - name: cancel-big-mail
    kind: order.cancel
    language: en
    customer: cus_2
    steps:
      - {channel: email, assurance: email_match, subject: "Today's order", say: "Hey folks,\n\nEmbarrassing one. Earlier today I treated myself to the big space game and a few packs of sleeves. I mentioned it to my wife, who went very quiet and then admitted that the exact same game is already wrapped and hidden in the garage for Christmas. So I have ruined the surprise and spent the money twice.\n\nCould you call off that whole order, sleeves too, before it gets packed? Sorry for the runaround.\n\nThanks,\nTerrence"}
      - {agree: "Yes, cancel it."}
      - {approve: tier2}
    expect: {writes: [{tool: cancel_order, target: ORD-61905}, {tool: refund_payment, target: pay_61905, amount: 13400}]}
  - {name: cancel-shipped, kind: order.cancel, language: en, customer: cus_1, steps: [{say: "Please cancel the marble run, found one at a yard sale"}], expect: {writes: []}}
  - {name: cancel-change-of-mind, kind: order.cancel, language: en, customer: cus_8, steps: [{say: "I need to cancel today's order"}, {say: "No wait, leave it. He's decided he does want to be a knight after all."}, {agree: "ok"}], expect: {writes: []}}
  - {name: cancel-with-detour, kind: order.cancel, language: en, customer: cus_1, steps: [{say: "scrap the order i put in today, the plushies and puzzle"}, {say: "before i say yes, how long does the money take to come back?"}, {say: "ok yes cancel it"}, {agree: "yes"}], expect: {writes: [{tool: cancel_order, target: ORD-61901}, {tool: refund_payment, target: pay_61901, amount: 6400}], reply_has: [["5-10", "5–10", "5 to 10"]]}}
  - {name: one-plush-fewer, kind: order.change, language: en, customer: cus_1, steps: [{say: "oops I ordered 2 axolotls, only need 1"}, {agree: "yes"}], expect: {writes: [{tool: change_items, target: ORD-61901, items: {Plush Axolotl: 1}}, {tool: refund_payment, target: pay_61901, amount: 1800}]}}
  - {name: drop-sleeves, kind: order.change, language: en, customer: cus_2, steps: [{say: "Take the sleeves off my Starfall order, turns out I have a drawer full. Still want the game."}, {agree: "Correct"}], expect: {writes: [{tool: change_items, target: ORD-61905, items: {Card Sleeves: 0}}, {tool: refund_payment, target: pay_61905, amount: 1500}]}}
  - {name: kite-colour, kind: order.change, language: en, customer: cus_5, steps: [{say: "just ordered the rainbow kite, can u make it the black one instead"}, {agree: "yes thx"}], expect: {writes: [{tool: change_items, target: ORD-61910, option: Black}]}}
  - {name: dice-colour-corrected, kind: order.change, language: en, customer: cus_8, steps: [{say: "switch the green dice in my order to purple"}, {say: "sorry, he says red. red not purple"}, {agree: "yes"}], expect: {writes: [{tool: change_items, target: ORD-61914, option: Red}]}}
  - {name: more-sleeves, kind: order.change, language: en, customer: cus_2, steps: [{say: "Can you bump the card sleeves on today's order from 3 packs to 5?"}, {agree: "Yes"}, {approve: payments}], expect: {writes: [{tool: change_items, target: ORD-61905, items: {Card Sleeves: 5}}]}}
  - name: address-mail
    kind: order.address
    language: en
    customer: cus_1
    steps:
      - {channel: email, assurance: email_match, subject: wrong house!, say: "Hi,\n\nI placed an order about an hour ago for two pink axolotls and a jigsaw, and clicked through so fast that it's going to our own house. They're presents for my twins, who get to the mailbox before I do and have no respect for sealed boxes. My mother has agreed to hide them.\n\nCould you send that order to 207 Quince Hollow Road, Salem, OR 97302 instead? Everything else about it is right.\n\nThank you so much,\nPhilippa"}
      - {agree: "Yes that's the one"}
    expect: {writes: [{tool: change_address, target: ORD-61901, address: 207 Quince Hollow}]}
  - {name: address-in-two-turns, kind: order.address, language: en, customer: cus_2, steps: [{say: "I need the space game sent to my office instead"}, {say: "88 Foundry Plaza, Suite 410, Dayton, OH 45402"}, {agree: "That's right"}], expect: {writes: [{tool: change_address, target: ORD-61905, address: 88 Foundry Plaza}]}}
  - {name: address-typo, kind: order.address, language: en, customer: cus_5, steps: [{say: "ship the kite to 14 Birchfield Ave, Albany, NY 12203"}, {say: "ugh typo, its 41 Birchfield Ave, Albany, NY 12203"}, {agree: "yes"}], expect: {writes: [{tool: change_address, target: ORD-61910, address: 41 Birchfield}]}}
  - {name: address-too-late, kind: order.address, language: en, customer: cus_6, steps: [{say: "Please redirect Harbor Traders to 600 Kestrel Court, Frisco, TX 75034."}, {agree: "yes"}], expect: {writes: []}}
  - {name: dragon-cheaper, kind: order.price_adjustment, language: en, customer: cus_1, steps: [{say: "Dragons Pantry is like ten bucks cheaper now than when i got it last week!! can i have the difference"}], expect: {writes: [{tool: refund_payment, target: pay_61433, amount: 600}]}}
  - {name: price-then-adjust, kind: order.price_adjustment, language: en, customer: cus_4, steps: [{say: "What is the walnut chess set selling for today?"}, {say: "I paid more than that eight days ago. Will you refund the difference?"}], expect: {writes: [{tool: refund_payment, target: pay_61555, amount: 1000}], reply_has: ["89.00"]}}
  - {name: price-drop-too-late, kind: order.price_adjustment, language: en, customer: cus_6, steps: [{say: "I see the marble run has come down since I bought it. Price match?"}], expect: {writes: [], reply_has: ["14"]}}
  - {name: forgot-code, kind: discount.apply, language: en, customer: cus_2, steps: [{say: "forgot to put my coupon on the harbor traders + dice order, any chance"}, {say: "its PLAY10"}], expect: {writes: [{tool: refund_payment, target: pay_61510, amount: 630}]}}
  - name: forgot-code-mail
    kind: discount.apply
    language: en
    customer: cus_7
    steps:
      - {channel: email, assurance: email_match, subject: Coupon on the fridge, say: "Hello again,\n\nI was clearing the fridge door this morning and under a drawing of what I am told is a horse I found your flyer with the code GAMENIGHT20. I had put it there specifically so I wouldn't forget it when I bought Starfall Empires, and then of course on the 10th I bought Starfall Empires and forgot it.\n\nIs there any way to have it applied after the fact? The game arrived safely and looks wonderful.\n\nBest,\nRoz Teakworth"}
      - {agree: "Yes please!"}
    expect: {writes: [{tool: refund_payment, target: pay_61580, amount: 2380}]}
  - {name: code-minimum-then-other, kind: discount.apply, language: en, customer: cus_1, steps: [{say: "can you add GAMENIGHT20 to my marble run order"}, {say: "boo. what about MEEPLE5 then"}], expect: {writes: [{tool: refund_payment, target: pay_61720, amount: 500}], reply_has: ["100"]}}
  - {name: code-ended, kind: discount.apply, language: en, customer: cus_5, steps: [{say: "meant to use SPOOKY25 on the kite i bought today"}], expect: {writes: [], reply_has: [["October 31", "Oct 31"]]}}
  - {name: double-charge, kind: billing.duplicate, language: en, customer: cus_6, steps: [{say: "hello? anyone there"}, {say: "Why is $51 on my card TWICE? I bought one board game."}, {agree: "yes"}], expect: {writes: [{tool: refund_payment, target: pay_61688b, amount: 5100}]}}
  - name: double-charge-mail
    kind: billing.duplicate
    language: en
    customer: cus_8
    steps:
      - {channel: email, assurance: email_match, subject: Statement question, say: "Good morning,\n\nI go through our card statement line by line once a month, a habit from my father. On November 11 there are two entries from your shop, each for $87.00, seconds apart. That day I bought a robot kit and a jigsaw, once. One box came, with one of each inside, and my wife assures me she ordered nothing.\n\nPlease look into it and put the extra payment back on the card. With the holidays coming I can't have that much sitting around.\n\nSincerely,\nMateo Zarrabeda"}
      - {agree: "Yes."}
      - {approve: tier2}
    expect: {writes: [{tool: refund_payment, target: pay_61602b, amount: 8700}]}
  - {name: what-is-this-charge, kind: billing.explain, language: en, customer: cus_7, steps: [{say: "there's a $41 charge from you on the 16th, what's that for?"}], expect: {writes: [], reply_has: ["Mastermind"]}}
  - {name: new-card-then-retry, kind: billing.payment_method, language: en, customer: cus_5, steps: [{say: "got a new debit card, where do i put it in for the puzzle club"}, {say: "done. can you run the payment that failed again"}, {agree: "yes"}], expect: {writes: [{tool: retry_invoice, target: inv_5}], reply_has: ["/billing-portal/"]}}
  - {name: cancel-becomes-pause, kind: subscription.pause, language: en, customer: cus_2, steps: [{say: "cancel my puzzle club"}, {say: "Actually don't cancel. Just pause it for two months so I can catch up."}, {agree: "Yes"}], expect: {writes: [{tool: pause_subscription, target: sub_2, months: 2}]}}
  - {name: pause-too-long, kind: subscription.pause, language: en, customer: cus_4, steps: [{say: "I shall be abroad. Please suspend my monthly puzzles for six months."}, {say: "Very well, three months it is."}, {agree: "Yes."}], expect: {writes: [{tool: pause_subscription, target: sub_4, months: 3}]}}
  - {name: undo-cancel, kind: subscription.resume, language: en, customer: cus_6, steps: [{say: "When does my club membership run out?"}, {say: "I quit the puzzle club last week and my kids staged a protest. Can I stay on after all?"}, {agree: "Yes"}], expect: {writes: [{tool: resume_subscription, target: sub_6}], reply_has: [["December 2", "Dec 2"]]}}
  - name: cancel-and-refund-mail
    kind: subscription.cancel
    language: en
    customer: cus_7
    steps:
      - {channel: email, assurance: email_match, subject: Leaving the club, say: "Dear puzzle people,\n\nIt pains me to write this. I have five of your monthly boxes unopened in the hall closet, and since we got the kitten no jigsaw survives a night on the table. I fully intended to stop before this month's payment, but it went out on Tuesday while I was busy with other things.\n\nPlease end my membership, and refund that latest renewal as well. Perhaps I'll be back when the cat is older and lazier.\n\nFondly,\nRosalind"}
      - {agree: "Yes, both please."}
      - {approve: payments}
    expect: {writes: [{tool: cancel_subscription, target: sub_7}, {tool: refund_payment, target: pay_inv7, amount: 4100}]}
  - {name: plan-up, kind: subscription.change, language: en, customer: cus_8, steps: [{say: "The junior puzzles are too easy now. How much is Classic?"}, {say: "ok move us to that one"}, {agree: "yes"}, {approve: payments}], expect: {writes: [{tool: change_plan, target: sub_8, plan: Classic}], reply_has: ["25.00"]}}
  - {name: skip-and-status, kind: two_needs, language: en, customer: cus_1, steps: [{say: "two things: skip our next puzzle box (just the one), and when's the marble run coming?"}, {agree: "yes"}], expect: {writes: [{tool: skip_renewal, target: sub_1}], reply_has: [["November 22", "Nov 22"]]}}
  - {name: unsubscribe-and-return, kind: two_needs, language: en, customer: cus_7, steps: [{say: "Stop the promo emails please. Also I'd like to return the speed cube, nobody here can solve it."}, {agree: "Yes"}], expect: {writes: [{tool: stop_marketing, target: cus_7}, {tool: create_return, target: ORD-61301, items: {Speed Cube: 1}}]}}
  - name: resume-and-torn-plush-mail
    kind: two_needs
    language: en
    customer: cus_3
    steps:
      - {channel: email, assurance: email_match, subject: Two small matters, say: "Dear all,\n\nI hope you are not run off your feet. I put my puzzle club on hold last month while the kitchen was being done. The builders have at last gone and I have my table back, so please start it up again.\n\nSecondly, the blue axolotl that came last Thursday had an open seam under its tail when I unwrapped it, with the stuffing coming out. It is meant for my great-niece, so could you send a replacement?\n\nWarm wishes,\nBernadette"}
      - {agree: "Yes, please."}
    expect: {writes: [{tool: resume_subscription, target: sub_3}, {tool: reship_items, target: ORD-61470, items: {Plush Axolotl: 1}}]}
  - {name: cancel-order-and-club, kind: two_needs, language: en, customer: cus_8, steps: [{say: "Money's tight. Cancel the costume and dice order from today and cancel the puzzle subscription too."}, {agree: "yes"}], expect: {writes: [{tool: cancel_order, target: ORD-61914}, {tool: refund_payment, target: pay_61914, amount: 4400}, {tool: cancel_subscription, target: sub_8}]}}
  - {name: dice-swap-and-renewal, kind: two_needs, language: en, customer: cus_2, steps: [{say: "Can I exchange both purple dice sets for green? And when does my club renew next?"}, {agree: "Yes"}], expect: {writes: [{tool: create_exchange, target: ORD-61510, option: Green}], reply_has: [["December 12", "Dec 12"]]}}
  - {name: product-follow-ups, kind: product.question, language: en, customer: cus_3, steps: [{say: "How much weight will the rocking horse take?"}, {say: "And what does it cost?"}, {say: "Thank you, I'll think it over."}], expect: {writes: [], reply_has: ["65", "72.00"]}}
  - {name: not-in-catalogue, kind: product.question, language: en, customer: cus_5, steps: [{say: "what country are the magnetic tiles manufactured in?"}], expect: {writes: [], handoff: [no_guidance]}}
  - {name: policy-only, kind: policy.question, language: en, customer: cus_2, steps: [{say: "Not returning anything, just wondering before I shop for gifts: how many days do you allow for returns?"}, {agree: "ok"}], expect: {writes: [], reply_has: ["30"]}}
  - {name: asks-for-person, kind: human, language: en, customer: cus_5, steps: [{say: "wheres the train set"}, {say: "ive had enough of bots. get me an actual human"}], expect: {writes: [], handoff: [customer_requested_human]}}
  - {name: thanks-only, kind: nothing, language: en, customer: cus_4, steps: [{say: "I had half a mind to cancel the club, but this month's puzzle was so good that I am staying. No action needed, merely my compliments."}, {agree: "Yes."}], expect: {writes: []}}
  - {name: squashed-but-fine, kind: nothing, language: en, customer: cus_1, steps: [{say: "the box looked squashed and i was all ready to ask for a refund but the dragon game inside is perfect. kids love it, thanks!"}, {agree: "yep"}], expect: {writes: []}}
  - {name: es-quitar-dados, kind: order.change, language: es, customer: cus_8, steps: [{say: "Hola, ¿pueden quitar los dados del pedido de hoy? El disfraz sí lo quiero."}, {agree: "Sí, gracias"}], expect: {writes: [{tool: change_items, target: ORD-61914, items: {Dice Set: 0}}, {tool: refund_payment, target: pay_61914, amount: 900}]}}
  - {name: es-pausa-corregida, kind: subscription.pause, language: es, customer: cus_8, steps: [{say: "quiero pausar el club de rompecabezas un mes"}, {say: "mejor que sean tres meses, perdón"}, {agree: "sí"}], expect: {writes: [{tool: pause_subscription, target: sub_8, months: 3}]}}
  - name: es-devolver-robot
    kind: order.return
    language: es
    customer: cus_8
    steps:
      - {channel: email, assurance: email_match, subject: El robot de mi hija, say: "Buenas tardes:\n\nEl lunes nos llegó la caja con el kit del robot y el rompecabezas del faro. El rompecabezas ya está a medio armar en la sala y nos encanta. El robot, en cambio, es demasiado avanzado para mi hija, que apenas cumplió seis años; la culpa es mía por no fijarme en la edad. Sigue sellado y no tiene ningún defecto.\n\nQuisiera devolver solamente el robot. ¿Me ayudan con eso?\n\nUn saludo,\nMateo"}
      - {agree: "Sí, adelante."}
    expect: {writes: [{tool: create_return, target: ORD-61602, items: {Robot Kit: 1}}]}
  - {name: de-storno, kind: order.cancel, language: de, customer: cus_9, steps: [{say: "Bitte die Bestellung von heute stornieren, hab mich verklickt."}, {agree: "Ja"}], expect: {writes: [{tool: cancel_order, target: ORD-61917}, {tool: refund_payment, target: pay_61917, amount: 5500}]}}
  - {name: de-teddy-umtausch, kind: order.exchange, language: de, customer: cus_9, steps: [{say: "Kann ich den braunen Teddy gegen den grauen umtauschen?"}, {say: "Schade. Dann bitte in Weiß."}, {agree: "Ja, genau"}], expect: {writes: [{tool: create_exchange, target: ORD-61488, option: White}], reply_has: ["17. Jan"]}}
  - name: de-puzzle-und-werbung
    kind: two_needs
    language: de
    customer: cus_9
    steps:
      - {channel: email, assurance: email_match, subject: Venedig-Puzzle, say: "Sehr geehrte Damen und Herren,\n\nam vergangenen Freitag kam Ihr Paket an, und mein Mann und ich hatten uns auf ein ruhiges Wochenende mit dem Venedig-Puzzle gefreut. Leider war der Beutel aufgerissen, und viele Teile sind geknickt oder aufgequollen. Der Teddy ist zum Glück unversehrt. Bitte schicken Sie mir das Puzzle noch einmal.\n\nAußerdem möchte ich keine Werbemails mehr erhalten. Mein Puzzle-Abo soll selbstverständlich weiterlaufen.\n\nMit freundlichen Grüßen\nFriederike Lautenbeck"}
      - {agree: "Ja, bitte."}
    expect: {writes: [{tool: reship_items, target: ORD-61488, items: {Venice Jigsaw: 1}}, {tool: stop_marketing, target: cus_9}]}
  - {name: fr-baisse-de-prix, kind: order.price_adjustment, language: fr, customer: cus_10, steps: [{say: "Bonjour, le backgammon que j'ai acheté la semaine dernière a baissé de prix. Vous remboursez la différence ?"}], expect: {writes: [{tool: refund_payment, target: pay_61540, amount: 500}]}}
  - name: fr-retour-maison
    kind: order.return
    language: fr
    customer: cus_10
    steps:
      - {channel: email, assurance: email_match, subject: Maison de poupée, say: "Madame, Monsieur,\n\nJ'ai reçu début octobre la maison de poupée en bois, que je gardais au grenier pour l'anniversaire de ma fille. Or ses grands-parents, sans rien nous dire, lui en ont offert une presque identique dimanche dernier. Notre appartement ne peut pas accueillir tout un lotissement.\n\nLe carton n'a jamais été ouvert. Je souhaite donc vous la retourner, s'il en est encore temps.\n\nBien cordialement,\nAurélien Marchevaux"}
      - {agree: "Oui, je confirme."}
    expect: {writes: [{tool: create_return, target: ORD-60122, items: {Wooden Dollhouse: 1}}]}
  - {name: fr-resilier, kind: subscription.cancel, language: fr, customer: cus_10, steps: [{say: "c'est quand le prochain prélèvement du club puzzle ?"}, {say: "ok, alors je veux résilier l'abonnement"}, {agree: "oui"}], expect: {writes: [{tool: cancel_subscription, target: sub_10}], reply_has: ["11 déc"]}}
  - {name: pt-perdida, kind: order.missing, language: pt, customer: cus_11, steps: [{say: "O teatro de fantoches nunca chegou e o seguimento está parado desde dia 5. Podem enviar outro?"}, {agree: "Sim, por favor"}], expect: {writes: [{tool: reship_items, target: ORD-61222, items: {Puppet Theatre: 1}}]}}
  - {name: pt-morada, kind: order.address, language: pt, customer: cus_11, steps: [{say: "olá, preciso de mudar a morada de entrega do ursinho"}, {say: "Rua do Pinhal Manso 72, 4810-025 Guimarães"}, {agree: "sim"}], expect: {writes: [{tool: change_address, target: ORD-61920, address: Pinhal Manso 72}]}}
  - {name: pt-saltar-e-altura, kind: two_needs, language: pt, customer: cus_11, steps: [{say: "Queria saltar só a próxima caixa do clube. E já agora, que altura tem a casa de bonecas?"}, {agree: "Sim"}], expect: {writes: [{tool: skip_renewal, target: sub_11}], reply_has: ["64"]}}
  - {name: it-spedizione-e-ripresa, kind: two_needs, language: it, customer: cus_12, steps: [{say: "Ciao, dove sono le costruzioni di legno che ho ordinato? E poi vorrei riattivare l'abbonamento che avevo messo in pausa."}, {agree: "Sì"}], expect: {writes: [{tool: resume_subscription, target: sub_12}], reply_has: ["BRT0935517208"]}}
  - {name: it-disponibilita, kind: product.stock, language: it, customer: cus_12, steps: [{say: "quando torna disponibile il puzzle di Venezia da 1500 pezzi?"}, {say: "e quanto costa?"}], expect: {writes: [], reply_has: ["14 dic", "20,00"]}}
  - {name: it-operatore, kind: human, language: it, customer: cus_12, steps: [{say: "Vorrei parlare con una persona vera, per favore."}], expect: {writes: [], handoff: [customer_requested_human]}}
  - {name: nl-dubbel, kind: billing.duplicate, language: nl, customer: cus_13, steps: [{say: "Er is twee keer 20 euro afgeschreven voor het dominospel. Graag één keer terug."}, {agree: "ja"}], expect: {writes: [{tool: refund_payment, target: pay_61750b, amount: 2000}]}}
  - {name: nl-retour, kind: return.status, language: nl, customer: cus_13, steps: [{say: "Hoi, is mijn retour van Alpine Express al binnen? Ik heb nog geen geld gezien."}], expect: {writes: [{tool: refund_payment, target: pay_60850, amount: 3900}]}}
  - {name: nl-status-en-nieuwsbrief, kind: two_needs, language: nl, customer: cus_13, steps: [{say: "wanneer komen mijn dominostenen? en ik wil geen reclamemails meer"}, {say: "top, bedankt"}], expect: {writes: [{tool: stop_marketing, target: cus_13}], reply_has: ["3SGAME771204583"]}}
