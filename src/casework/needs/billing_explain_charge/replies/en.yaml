need_billing.explain_charge: Explain a charge
invoice_lines: >-
  {% for line in lines %}The {{ line.amount|money }} on your invoice of {{ invoice.at|date }} is for
  “{{ line.description }}”.{% if line.proration %} That is a prorated amount: your plan changed partway through a
  billing period, and it covers the difference for the rest of that period.{% endif %} {% endfor %}
charge_not_found: I can't match that amount to an order or invoice, and I don't want to guess.
