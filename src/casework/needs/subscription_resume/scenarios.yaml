world: ../../workspace/demo/scenarios/world-subscribers.yaml
scenarios:
  - name: a pause ends early
    customer: pia
    steps:
      - say: "I'd like to start my subscription up again"
      - agree: "yes"
      - say: "when does it renew?"
    expect: {writes: [{tool: resume_subscription}], handoff: [], reply_has: [renews on May 2]}
  - name: a cancellation is undone
    customer: lou
    steps:
      - say: "please undo the cancellation of my subscription"
      - agree: "yes"
      - say: "when does it renew?"
    expect: {writes: [{tool: resume_subscription}], handoff: [], reply_has: [renews on April 28]}
  - name: nothing to resume
    customer: wen
    steps:
      - say: "I'd like to start my subscription up again"
      - agree: "yes"
    expect: {writes: [], reply_has: [neither paused nor cancelled]}
  - name: a lost answer is looked up
    customer: pia
    steps:
      - fault: {call: resume_subscription, kind: timeout_after_effect}
      - say: "I'd like to start my subscription up again"
      - agree: "yes"
      - wait: 5m
    expect: {state: RESOLVED, writes: [{tool: resume_subscription}], handoff: []}
