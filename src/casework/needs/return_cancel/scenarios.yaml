world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: one that is only read back is dropped
    customer: mei
    steps:
      - say: "I'd like to return the slippers"
      - say: "please cancel my return"
      - agree: "yes"
    expect: {state: RESOLVED, writes: []}
  - name: one that is open
    customer: mei
    steps:
      - say: "I'd like to return the slippers"
      - agree: "yes"
      - say: "please cancel my return"
      - agree: "yes"
    expect: {state: RESOLVED, writes: [{tool: create_return}, {tool: cancel_return}]}
  - name: a lost answer is looked up
    customer: mei
    steps:
      - say: "I'd like to return the slippers"
      - agree: "yes"
      - fault: {call: cancel_return, kind: timeout_after_effect}
      - say: "please cancel my return"
      - agree: "yes"
      - wait: 5m
    expect: {state: RESOLVED, writes: [{tool: create_return}, {tool: cancel_return}], handoff: []}
