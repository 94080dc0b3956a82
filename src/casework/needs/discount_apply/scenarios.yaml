world: ../product_question/world.yaml
scenarios:
  - name: a percentage of the items alone, once
    customer: lena
    steps:
      - say: "I forgot to use my coupon on the apron order, can you apply it?"
      - say: "spring10"
      - say: "I forgot to use code SPRING10 on FH-101, please apply it"
    expect: {state: RESOLVED, writes: [{tool: refund_payment, target: pay_101, amount: 300}], reply_has: [already been used]}
  - name: a code names no item
    customer: lena
    steps:
      - say: "I forgot to enter the code SLATE20 on today's order, can you apply it?"
    expect: {writes: [], reply_has: [FH-101]}
  - name: a code that does not exist
    customer: lena
    steps:
      - say: "I forgot to enter the code HALF50 on FH-101, can you apply it?"
    expect: {writes: [], reply_has: [can't find the code HALF50]}
  - name: a code that had ended
    customer: lena
    steps:
      - say: "I forgot to enter the code WINTER5 on FH-101, can you apply it?"
    expect: {writes: [], reply_has: ["March 1, 2027"]}
  - name: a minimum that is not reached
    customer: lena
    steps:
      - say: "I forgot to enter the code BIG25 on FH-102, can you apply it?"
    expect: {writes: [], reply_has: [$200.00]}
