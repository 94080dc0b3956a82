need: site.problem
describe: Report a fault in the site, the app or the checkout
echoes: [billing.payment_method, account.security]
slots:
  report: {type: text}
  details: {type: text, ask: what_fault}
steps:
  - hand_off: no_guidance
    say: fault_passed_on
    note: "A fault in the site: “{{ report }}” Asked for the page, device and error, the customer wrote: “{{ details }}”"
