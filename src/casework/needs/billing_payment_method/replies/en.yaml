need_billing.payment_method: Update my card, or retry a payment
confirm_retry: >-
  Your invoice of {{ invoice.at|date }} has {{ invoice.due|money }} unpaid. Shall I charge that now to the payment
  method on file? {% if others %}An older invoice is unpaid too, and I can try that afterwards.{% endif %}
  {% if link %}To use another card, enter it here first: {{ link }}{% endif %}
invoice_paid: >-
  {% if done[0] %}The payment went through, and that invoice is now paid.{% endif %}
card_link: >-
  {% for invoice in unpaid %}Your invoice of {{ invoice.at|date }} has {{ invoice.due|money }} unpaid.
  {% endfor %}{% if unpaid %}Tell me when you'd like the payment tried again.{% elif retry %}I can't find an unpaid
  invoice on your account.{% endif %} Please don't send card details in a message. You can change your payment method
  on this secure page, where you sign in with your email address: {{ link }}
card_by_hand: >-
  Please don't send card details in a message. A colleague will help you with your payment.
why_card_declined: >-
  The payment was declined, so the invoice is still unpaid.
why_nothing_due: >-
  Nothing is due on that invoice.
