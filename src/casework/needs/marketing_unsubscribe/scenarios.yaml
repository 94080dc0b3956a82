world: ../../workspace/demo/scenarios/world-subscribers.yaml
scenarios:
  - name: a newsletter is no subscription, and a matched sender needs no proof
    customer: wen
    assurance: email_match
    steps:
      - say: "take me off your newsletter"
        channel: email
    expect: {state: RESOLVED, writes: [{tool: stop_marketing, target: wen}], replies: 1}
  - name: already off the list
    customer: pia
    steps:
      - say: "take me off your newsletter"
    expect: {writes: [], reply_has: [already off]}
  - name: a lost answer is looked up
    customer: wen
    steps:
      - fault: {call: stop_marketing, kind: timeout_after_effect}
      - say: "take me off your newsletter"
      - agree: "yes"
      - wait: 5m
    expect: {state: RESOLVED, writes: [{tool: stop_marketing}], handoff: []}
