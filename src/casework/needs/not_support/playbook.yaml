need: not_support
describe: Sell something, or write about something other than support
urgency: low
steps:
  - answer: not_for_support
