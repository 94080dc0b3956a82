world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a newsletter is no subscription
    customer: wen
    steps:
      - say: "take me off your newsletter"
      - agree: "yes"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: ["marketing"]}
