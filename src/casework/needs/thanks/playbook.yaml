need: thanks
describe: Say thanks
urgency: low
steps:
  - answer: welcome
