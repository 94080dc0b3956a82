what_email: >-
  Before I look at an account, I need to know that it's yours. What email address is on the account or the order?
  If it was a gift, or you can't open that inbox, ask for a person.
what_code: >-
  If {{ address }} belongs to an account or an order, I've sent it a six-digit code. Type it here within 10 minutes
  and I'll carry on. If nothing arrives, check the address or ask for a person.
wrong_code: That code isn't right. You can try {% if tries == 1 %}once more{% else %}{{ tries }} more times{% endif %}.
link_sent: >-
  Before I go on, I need to know that this request is yours. If {{ address }} belongs to an account or an order,
  I've sent it a link. Press the button on that page and I'll carry on.
confirm_by_link: To say yes, please use the link that I've sent you in a separate mail.
step_up_subject: Confirm your request to {{ business }}
code_mail: |
  Your code for the {{ business }} support chat is {{ code }}. It works for 10 minutes.

  Type it only into a chat that you opened yourself. If you didn't ask for it, you can ignore this mail.
link_mail: |
  We have a support request in your name. To read it and confirm it, open this link within 24 hours:

  {{ link }}

  If you didn't write to {{ business }}, you can ignore this mail. Nothing happens without your confirmation.
link_ask: Confirm this request only if it is yours.
link_button: Confirm this request
link_done: Thank you. We're carrying on with your request, and will answer by mail.
asked_elsewhere: I've added this to {{ case }}. I have a question waiting for you in the chat, so please answer it there.
still_to_prove: >-
  {% if asked == "what_email" %}I still need the email address that is on the account or the order.
  {%- elif asked == "what_code" %}Type the code here when you have it, and I'll carry on. I can also send it again.
  {%- else %}Press the button behind the link that I've sent, and I'll carry on. I can also send it again.{% endif %}
confirm_by_mail: |
  To go ahead, reply “yes” to this mail within 24 hours, or press the button on this page:

  {{ link }}

  If you didn't ask for this, you can ignore this mail.
# Reads back a plan that has no read-back of its own, with a `will_` line for each call.
confirm_calls: |
  This is what I would do:
  {% for line in lines %}- {{ line }}
  {% endfor %}Shall I go ahead?
will_refund_payment: "Refund {{ amount|money }} for {{ bill_id }} to the way that you paid"
will_update_profile: "Change the name on your account to “{{ name }}”"
will_issue_credit: "Give you {{ amount|money }} of store credit for {{ order_id }}"
