world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: what no article says
    customer: mei
    steps:
      - say: "is the walnut shelf solid wood or veneer?"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance]}
