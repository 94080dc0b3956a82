world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: the remedy goes to whoever has the case
    customer: omar
    steps:
      - say: "the teapot came with a crack in it"
      - say: "I'd rather have a refund actually"
      - agree: "yes"
    expect: {state: WAITING_FOR_HUMAN, writes: [], cases: 1}
