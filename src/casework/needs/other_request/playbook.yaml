need: other.request
describe: Have something done that no other need covers
placeholder: true
steps:
  - hand_off: no_guidance
    say: for_a_colleague
