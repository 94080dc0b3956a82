need: marketing.unsubscribe
describe: Stop marketing mail
placeholder: true
steps:
  - hand_off: no_guidance
    say: for_a_colleague
