world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a pause is no cancellation, and other answers go on
    customer: wen
    steps:
      - say: "Put my subscription on hold for a bit please"
      - agree: "yes"
      - say: "when does it renew?"
    expect: {writes: [], reply_has: [Pause my subscription, May 6]}
