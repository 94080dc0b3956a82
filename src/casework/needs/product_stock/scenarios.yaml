world: ../product_question/world.yaml
scenarios:
  - name: a restock date, and what there is
    customer: lena
    assurance: unverified
    steps:
      - say: "when will the apron be back in stock in ink?"
    expect: {state: RESOLVED, reply_has: [out of stock, "May 3, 2027", Moss]}
  - name: two products fit
    customer: lena
    steps:
      - say: "is the tray in stock?"
      - say: "the oak one"
    expect: {state: RESOLVED, reply_has: [Which product, out of stock]}
  - name: not in the catalogue
    customer: lena
    steps:
      - say: "is the kettle in stock?"
      - say: "do you have hammocks in stock?"
    expect: {state: WAITING_FOR_HUMAN, handoff: [no_guidance]}
  - name: the variant that was asked about
    customer: lena
    steps:
      - say: "is the apron in stock in moss?"
      - say: "please change the one I ordered to that colour"
      - agree: "yes"
    expect: {state: RESOLVED, writes: [{tool: change_items, target: FH-101, option: Moss}]}
