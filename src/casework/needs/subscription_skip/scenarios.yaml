world: ../../workspace/demo/scenarios/world-subscribers.yaml
scenarios:
  - name: skip
    customer: wen
    steps:
      - say: "can I skip next month only"
      - agree: "yes"
    expect: {state: RESOLVED, writes: [{tool: skip_renewal, target: sub_72}], reply_has: [May 6, June 6]}
  - name: a person decides on a whole year
    customer: ama
    steps:
      - say: "please skip my next renewal"
      - agree: "yes"
    expect: {writes: [], handoff: [no_guidance]}
  - name: a lost answer is looked up
    customer: wen
    steps:
      - fault: {call: skip_renewal, kind: timeout_after_effect}
      - say: "can I skip next month only"
      - agree: "yes"
      - wait: 5m
    expect: {state: RESOLVED, writes: [{tool: skip_renewal}], handoff: []}
  - name: several renewals are a pause
    customer: wen
    steps:
      - say: "please skip the next three deliveries"
      - agree: "yes"
    expect: {writes: [{tool: pause_subscription, months: 3}]}
