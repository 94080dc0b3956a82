need: greeting
describe: Say hello
urgency: low
steps:
  - ask: how_can_i_help
    into: wish
