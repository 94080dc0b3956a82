world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: hello
    customer: wen
    steps:
      - say: "hey there"
    expect: {state: WAITING_FOR_CUSTOMER, reply_has: [AI assistant]}
