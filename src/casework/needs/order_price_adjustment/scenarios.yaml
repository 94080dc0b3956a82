world: ../product_question/world.yaml
scenarios:
  - name: the catalogue's price counts, for each unit, once
    customer: lena
    steps:
      - say: "the kettle is now on sale for $20, can I get the difference refunded"
      - say: "the kettle has dropped in price, can I have the difference back"
    expect: {state: RESOLVED, writes: [{tool: refund_payment, target: pay_102, amount: 1600}], reply_has: [no difference is left]}
  - name: the price has not fallen
    customer: lena
    steps:
      - say: "the slippers are cheaper now than when I bought them, can I get the difference"
    expect: {state: RESOLVED, writes: [], reply_has: [$40.00, has not fallen]}
  - name: too late
    customer: lena
    steps:
      - say: "the slate tray I bought is on sale now, can I get the difference back"
    expect: {writes: [], reply_has: [14 days]}
