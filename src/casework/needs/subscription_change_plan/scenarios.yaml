world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a corrected plan
    customer: wen
    steps:
      - say: "move me to Atelier"
      - say: "no, Starter"
      - agree: "yes"
      - approve: payments
    expect: {writes: [{tool: change_plan, plan: Starter}]}
