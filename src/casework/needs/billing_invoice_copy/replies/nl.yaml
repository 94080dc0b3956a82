need_billing.invoice_copy: Een factuur of bon opvragen
bill: |
  {{ order }} van {{ at|date }} komt op {{ total|money }}:
  {% for name, amount in lines %}- {{ name }}: {{ amount|money }}
  {% endfor %}{% if discount.amount %}- Korting: −{{ discount|money }}
  {% endif %}{% if tax.amount %}- Belasting: {{ tax|money }}
  {% endif %}{% if shipping.amount %}- Verzendkosten: {{ shipping|money }}
  {% endif %}{% if prorated %}Een bedrag naar rato geldt voor de rest van de factuurperiode waarin je abonnement is gewijzigd.
  {% endif %}{% if held %}Er is ook een tijdelijke reservering van {{ held[0]|money }}. Dat is geen afschrijving.
  {% endif %}{% if url %}Download de factuur: {{ url }}{% elif copy %}Ik kan hier geen document meesturen. Wil je dat een medewerker er een stuurt?{% endif %}
