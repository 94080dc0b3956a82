world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: gift wrap
    customer: mei
    steps:
      - say: "could you gift wrap the robe and put a card in"
      - agree: "yes"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance]}
