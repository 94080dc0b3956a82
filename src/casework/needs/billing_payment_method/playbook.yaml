need: billing.payment_method
describe: Change the card on file, or try a failed payment again
about: subscription
covers: [subscription.status, subscription.resume, account.update_profile, site.problem]
reads: [subscriptions, invoices]
slots:
  subscription: {type: subscription, optional: true, prefer: it.status == "past_due"}
  retry: {type: retry}
steps:
  - when: retry and unpaid
    propose: {tool: retry_invoice, invoice_id: "unpaid[0]"}
    confirm: confirm_retry
    then: invoice_paid
    with: {invoice: "unpaid[0]", others: "unpaid[1:]", link: portal_link}
  - when: subscriptions and portal_link
    answer: card_link
    with: {unpaid: unpaid, link: portal_link}
  - hand_off: no_guidance
    say: card_by_hand
    note: The customer wants to change how they pay, or to pay again. Casework found no subscription with a billing portal to send them to.
