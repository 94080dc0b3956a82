need_billing.invoice_copy: Rechnung oder Beleg erhalten
bill: |
  {{ order }} vom {{ at|date }} beläuft sich auf {{ total|money }}:
  {% for name, amount in lines %}- {{ name }}: {{ amount|money }}
  {% endfor %}{% if discount.amount %}- Rabatt: −{{ discount|money }}
  {% endif %}{% if tax.amount %}- Steuer: {{ tax|money }}
  {% endif %}{% if shipping.amount %}- Versand: {{ shipping|money }}
  {% endif %}{% if prorated %}Der anteilige Betrag deckt den Rest des Zeitraums, in dem sich Ihr Tarif geändert hat.
  {% endif %}{% if held %}Außerdem sind {{ held[0]|money }} vorübergehend reserviert, aber nicht abgebucht.
  {% endif %}{% if url %}Rechnung herunterladen: {{ url }}{% elif copy %}Ich kann hier kein Dokument anhängen. Soll Ihnen jemand aus unserem Team eines schicken?{% endif %}
