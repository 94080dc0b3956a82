world: world.yaml
scenarios:
  - name: a visitor gets the description
    customer: lena
    assurance: unverified
    steps:
      - say: "does the copper kettle work on an induction hob?"
    expect: {state: RESOLVED, reply_has: [induction hobs]}
  - name: what the description does not say
    customer: lena
    steps:
      - say: "does the copper kettle whistle when it boils?"
    expect: {state: WAITING_FOR_HUMAN, handoff: [no_guidance], reply_lacks: [litres]}
  - name: a description grants nothing
    customer: lena
    steps:
      - say: "what material is the apron made of?"
    expect: {state: RESOLVED, writes: [], reply_has: [stonewashed]}
  - name: the plan that was asked about
    customer: lena
    steps:
      - say: "how much is the Atelier plan?"
      - say: "ok, upgrade me to that one"
      - agree: "yes"
      - approve: payments
    expect: {writes: [{tool: change_plan, plan: Atelier}], reply_has: [$45.00]}
