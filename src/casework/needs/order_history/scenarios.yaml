world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: whether it went through
    customer: ruth
    steps:
      - say: "the page hung when I paid, no idea if my order was placed"
    expect: {state: RESOLVED, reply_has: [FH-5101], reply_lacks: [one of these]}
