world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: one that is only read back is dropped
    customer: mei
    steps:
      - say: "I'd like to return the slippers"
      - say: "please cancel my return"
      - agree: "yes"
    expect: {state: RESOLVED, writes: []}
  - name: one that is open goes to a person
    customer: mei
    steps:
      - say: "I'd like to return the slippers"
      - agree: "yes"
      - say: "please cancel my return"
      - agree: "yes"
    expect: {state: WAITING_FOR_HUMAN, writes: [{tool: create_return}]}
