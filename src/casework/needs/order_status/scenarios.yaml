world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a tracking number that does not work reaches a person
    customer: kofi
    steps:
      - say: "where's my skillet"
      - say: "USPS says that number doesn't exist"
    expect: {state: WAITING_FOR_HUMAN, writes: [], replies: 2}
  - name: the same question about another item
    customer: mei
    steps:
      - say: "where's the robe"
      - say: "and the shelf?"
    expect: {reply_has: [FH-3101, FH-3102], handoff: []}
