world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a broken page
    customer: wen
    steps:
      - say: "your checkout page just spins forever and shows error 500"
      - say: "the payment step, Firefox on my laptop, it says error 500"
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [no_guidance], reply_has: [which device, passed those details on]}
