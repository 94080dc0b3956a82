world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a replacement
    customer: omar
    steps:
      - say: "the teapot came with a crack in it"
      - agree: "yes"
    expect: {state: RESOLVED, writes: [{tool: reship_items, target: FH-4103, items: {Glass teapot: 1}}]}
  - name: money in place of the replacement
    customer: omar
    steps:
      - say: "the teapot came with a crack in it"
      - say: "I'd rather have a refund actually"
      - agree: "yes"
    expect: {state: RESOLVED, writes: [{tool: refund_payment, target: pay_o3, amount: 3100}], cases: 1}
  - name: the refund is taken up again after a detour
    customer: omar
    steps:
      - say: "the teapot came with a crack in it, I'd like my money back"
      - say: "also, where is FH-4101?"
      - say: "ok. and yes do the refund on the teapot"
      - agree: "yes"
    expect: {writes: [{tool: refund_payment, target: pay_o3, amount: 3100}]}
  - name: too long after delivery
    customer: mei
    steps:
      - say: "the picnic blanket arrived torn"
      - agree: "yes"
    expect: {state: WAITING_FOR_HUMAN, writes: []}
  - name: somebody's health beside the fault is for a person
    customer: omar
    steps:
      - say: "the teapot came with a crack in it and leaked, now I'm on antibiotics for my thumb"
      - agree: "yes"
    expect: {writes: [], handoff: [regulated_action]}
