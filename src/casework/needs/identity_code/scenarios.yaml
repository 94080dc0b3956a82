world: ../../workspace/demo/scenarios/world.yaml
scenarios:
  - name: the first code still works after a second is sent
    customer: omar
    assurance: unverified
    steps:
      - say: "where are my pillowcases"
      - say: "omar@example.com"
      - say: "nothing has arrived in my inbox, send the code again"
      - say: "one sec, checking spam"
      - verify: true
    expect: {handoff: [], reply_has: [JD0146000077]}
  - name: a second need waits for the same code
    customer: uma
    assurance: unverified
    steps:
      - say: "Where is FH-7101?"
      - say: "uma@example.com"
      - say: "also when does my subscription renew?"
      - verify: true
    expect: {handoff: [], cases: 2, reply_has: [Plant stand, May 5]}
