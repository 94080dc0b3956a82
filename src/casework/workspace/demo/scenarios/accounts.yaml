world: world.yaml
scenarios:
  - name: the plan and its renewal come from the subscription
    customer: wen
    steps:
      - say: what plan am I on and when's the next bill
    expect: {state: RESOLVED, writes: [], reply_has: [Studio, May 6]}

  - name: with only a subscription to cancel, nobody asks which
    customer: wen
    steps:
      - say: I want to cancel
      - say: "yes"
    expect: {state: RESOLVED, writes: [{tool: cancel_subscription, target: sub_72}]}

  - name: a downgrade shows its credit, and waits for approval
    customer: wen
    steps:
      - say: I'd like to downgrade
      - say: "yes"
      - approve: payments
    expect: {state: RESOLVED, writes: [{tool: change_plan, target: sub_72}], reply_has: ["credit of $6.49"]}

  - name: a later no to a plan change is still a no
    customer: wen
    steps:
      - say: move me to Atelier
      - wait: "3h"
      - say: "no"
    expect: {state: RESOLVED, writes: [], reply_has: [haven't changed]}

  - name: a name is asked for, and a remark is not taken for one
    customer: wen
    steps:
      - say: I need to update my display name
      - say: hold on
      - say: W. Zhao
    expect: {state: RESOLVED, writes: [{tool: update_profile, target: wen}], reply_has: ["“W. Zhao”"]}

  - name: a hacked account reaches a specialist without signing in
    customer: omar
    assurance: unverified
    steps:
      - say: someone hacked my account
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}

  - name: closing an account stays with specialists
    customer: wen
    steps:
      - say: delete my account
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}

  - name: a request for personal data stays with specialists
    customer: wen
    steps:
      - say: send me all the data you hold on me
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}

  - name: a dispute stays with specialists
    customer: omar
    steps:
      - say: I'm disputing the clock with my bank
    expect: {state: WAITING_FOR_HUMAN, writes: [], handoff: [regulated_action]}

  - name: a name is found after “shown as”
    customer: wen
    steps:
      - say: I'd like to be shown as "W. Zhao" on my profile
    expect: {writes: [{tool: update_profile, target: wen}], reply_has: ["“W. Zhao”"]}
