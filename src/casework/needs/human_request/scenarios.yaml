world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: the notice is said once
    customer: yara
    steps:
      - say: "you billed me twice for the chair. get me a human"
    expect: {replies: 1, reply_has: [person on our team], reply_lacks: [added your message]}
