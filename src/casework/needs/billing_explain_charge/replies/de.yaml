need_billing.explain_charge: Eine Abbuchung erklären
invoice_lines: >-
  {% for line in lines %}Die {{ line.amount|money }} auf Ihrer Rechnung vom {{ invoice.at|date }} sind für
  „{{ line.description }}“.{% if line.proration %} Das ist ein anteiliger Betrag: Ihr Tarif hat sich mitten im
  Abrechnungszeitraum geändert, und er deckt die Differenz für dessen Rest.{% endif %} {% endfor %}
charge_not_found: Diesen Betrag kann ich keiner Bestellung oder Rechnung zuordnen, und ich möchte nicht raten.
