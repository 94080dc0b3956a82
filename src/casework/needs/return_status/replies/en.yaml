need_return.status: Check on a return
return_status: >-
  {% for sent in returns %}{{ sent.goods|series }} from order {{ order }} (reference {{ sent.id }}):
  {% if sent.status == "received" %}we have received it.{% else %}we have not received it yet, so the return is still open.{% endif %}
  {% endfor %}
no_return: >-
  I can't find an open return for order {{ order }}.
return_refunded: >-
  We have received your return of {{ goods|series }}.
  I've refunded {{ done|map(attribute="amount")|map("money")|series }} for {{ order }} to the way that you paid (reference {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
return_amiss: >-
  Your return of {{ goods|series }} from order {{ order }} has not been booked in as expected, so a colleague needs to look at it.
credit_or_refund: |
  I have a note that you want store credit for this return. Which would you like?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
choice_credit: Store credit
choice_refund: A refund to the way I paid
