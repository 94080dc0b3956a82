world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: it is the subscription that was just spoken of
    customer: uma
    steps:
      - say: "what plan am I on?"
      - say: "ok cancel it"
      - agree: "yes"
    expect: {writes: [{tool: cancel_subscription}]}
