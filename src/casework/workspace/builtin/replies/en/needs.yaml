# The buttons of a clarifying question, one for each intent that triage may offer.
need_billing.duplicate_charge: I was charged twice
need_billing.explain_charge: Explain a charge
need_billing.unrecognised_charge: A charge that I don't recognise
need_billing.invoice_copy: Get an invoice or receipt
need_refund.request: Ask for a refund
need_refund.status: Check on a refund
need_order.status: Track an order
need_order.missing: Something hasn't arrived
need_order.cancel: Cancel an order
need_order.change_address: Change a delivery address
need_order.change: Change the items in an order
need_order.return: Return an item
need_order.exchange: Exchange an item
need_order.damaged: A damaged or wrong item
need_subscription.status: Check my subscription
need_subscription.cancel: Cancel my subscription
need_subscription.change_plan: Change my plan
need_account.update_profile: Update my details
need_account.security: Sign-in or account security
need_account.close: Close my account
need_privacy.request: My personal data
need_legal.dispute: A dispute or legal matter
need_question: A general question
