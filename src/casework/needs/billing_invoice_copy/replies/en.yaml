need_billing.invoice_copy: Get an invoice or receipt
bill: |
  {{ order }} of {{ at|date }} comes to {{ total|money }}:
  {% for name, amount in lines %}- {{ name }}: {{ amount|money }}
  {% endfor %}{% if discount.amount %}- Discount: −{{ discount|money }}
  {% endif %}{% if tax.amount %}- Tax: {{ tax|money }}
  {% endif %}{% if shipping.amount %}- Shipping: {{ shipping|money }}
  {% endif %}{% if prorated %}A prorated amount covers the rest of the billing period in which your plan changed.
  {% endif %}{% if held %}There is also a temporary hold of {{ held[0]|money }}, which is not a charge.
  {% endif %}{% if url %}Download the invoice: {{ url }}{% elif copy %}I can't attach a document here. Would you like a person to send one?{% endif %}
