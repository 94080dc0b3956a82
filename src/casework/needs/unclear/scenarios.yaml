world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a real choice is offered
    customer: mei
    steps:
      - say: "something is off"
    expect: {state: WAITING_FOR_CUSTOMER, reply_lacks: [general question]}
