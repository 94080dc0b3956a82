world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: the items are asked for, and never assumed
    customer: mei
    steps:
      - say: "I want to return something from FH-3103"
      - agree: "yes"
    expect: {writes: [], reply_has: [Which item]}
  - name: a number in Spanish, of an item that is then chosen
    customer: mei
    steps:
      - say: "Quiero devolver dos cosas de FH-3103"
      - agree: "sí"
    expect: {writes: []}
  - name: all but one thing
    customer: mei
    steps:
      - say: "return everything in FH-3103 except the slippers"
      - agree: "yes"
    expect: {writes: [{tool: create_return, items: {Stoneware mug: 3}}]}
  - name: a correction that changes nothing is asked about
    customer: mei
    steps:
      - say: "I'd like to return the slippers"
      - say: "the other size"
    expect: {writes: [], reply_has: [should be different]}
