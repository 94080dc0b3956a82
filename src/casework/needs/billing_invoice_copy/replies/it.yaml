need_billing.invoice_copy: Avere una fattura o una ricevuta
bill: |
  Il totale di {{ order }} ({{ at|date }}) è di {{ total|money }}:
  {% for name, amount in lines %}- {{ name }}: {{ amount|money }}
  {% endfor %}{% if discount.amount %}- Sconto: −{{ discount|money }}
  {% endif %}{% if tax.amount %}- Imposte: {{ tax|money }}
  {% endif %}{% if shipping.amount %}- Spedizione: {{ shipping|money }}
  {% endif %}{% if prorated %}Un importo proporzionale copre il resto del periodo di fatturazione in cui è cambiato il tuo piano.
  {% endif %}{% if held %}C'è anche una preautorizzazione temporanea di {{ held[0]|money }}, che non è un addebito.
  {% endif %}{% if url %}Scarica la fattura: {{ url }}{% elif copy %}Qui non posso allegare documenti. Vuoi che te ne mandi uno una persona?{% endif %}
