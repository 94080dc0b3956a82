need: marketing.unsubscribe
describe: Stop marketing mail
slots:
  customer: {type: customer}
steps:
  - when: customer.marketing is none
    hand_off: no_guidance
    say: for_a_colleague
    note: Take {{ customer.email }} off the marketing list. The connected systems do not show that list.
  - when: not customer.marketing
    answer: marketing_already_stopped
    offers_person: true
  - propose: {tool: stop_marketing, customer_id: customer}
    then: marketing_stopped
