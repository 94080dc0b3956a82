# While a step-up waits, the dialogue sends it again. Any other code is not ours to send.
need: identity.code
describe: Get a code or link that did not arrive
steps:
  - hand_off: no_guidance
    say: for_a_colleague
