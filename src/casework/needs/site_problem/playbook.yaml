need: site.problem
describe: Report a fault in the site, the app or the checkout
placeholder: true
steps:
  - hand_off: no_guidance
    say: for_a_colleague
