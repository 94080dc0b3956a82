world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: some of the units
    customer: mei
    steps:
      - say: "can I swap two of the mugs for blue ones"
      - agree: "yes"
    expect: {writes: [{tool: create_exchange, items: {Stoneware mug: 2}}]}
