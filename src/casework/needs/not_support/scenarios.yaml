world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: a pitch by mail gets no reply
    customer: wen
    steps:
      - {say: "Boost your SEO today! We offer 500 backlinks for $49, reply for details", channel: email}
    expect: {replies: 0, cases: 0}
