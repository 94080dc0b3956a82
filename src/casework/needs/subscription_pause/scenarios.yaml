world: ../../workspace/demo/scenarios/world-subscribers.yaml
scenarios:
  - name: a pause is no cancellation, and lasts a month unless they say
    customer: wen
    steps:
      - say: "Put my subscription on hold for a bit please"
      - agree: "yes"
      - say: "when does it renew?"
    expect: {writes: [{tool: pause_subscription, months: 1}], handoff: [], reply_has: ["before June 6", "paused until June 6"]}
  - name: one that is too long is declined, and a shorter one is made
    customer: wen
    steps:
      - say: "Please pause my subscription for half a year"
      - say: "fine, two months then"
      - agree: "yes"
    expect: {writes: [{tool: pause_subscription, months: 2}], handoff: [], reply_has: [at most 3 months]}
  - name: a shorter pause that sounds like a remark
    customer: wen
    steps:
      - say: "pause my subscription for 8 months"
      - say: "Alright, three months is fine."
      - agree: "yes"
    expect: {writes: [{tool: pause_subscription, months: 3}]}
  - name: a year is not taken for a month
    customer: wen
    steps:
      - say: "pause my membership for a year"
      - agree: "yes"
    expect: {state: RESOLVED, writes: [], reply_has: [at most 3 months]}
  - name: a month's pause does not give a year away
    customer: ama
    steps:
      - say: "Put my subscription on hold for a bit please"
      - agree: "yes"
    expect: {writes: [], handoff: [action_failed], reply_has: [billed for longer]}
  - name: already paused
    customer: pia
    steps:
      - say: "Put my subscription on hold for a bit please"
      - agree: "yes"
    expect: {writes: [], reply_has: [already paused until July 2]}
  - name: a general question
    customer: wen
    steps:
      - say: "What is your policy on pausing, how long can a pause last?"
    expect: {writes: [], handoff: [], reply_has: [3 months]}
  - name: a lost answer is looked up
    customer: wen
    steps:
      - fault: {call: pause_subscription, kind: timeout_after_effect}
      - say: "Put my subscription on hold for a bit please"
      - agree: "yes"
      - wait: 5m
    expect: {state: RESOLVED, writes: [{tool: pause_subscription}], handoff: []}
  - name: the longest is taken after a longer one, with a yes in the read-back's words
    customer: wen
    steps:
      - say: "pause my subscription for 8 months"
      - say: "ok the maximum then"
      - say: "yes, three months"
    expect: {writes: [{tool: pause_subscription, months: 3}]}
  - name: a yes with another length is no yes
    customer: wen
    steps:
      - say: "pause my subscription for 3 months"
      - say: "yes, two months"
    expect: {writes: [], reply_has: [2 months]}
