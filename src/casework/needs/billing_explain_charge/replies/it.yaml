need_billing.explain_charge: Capire un addebito
invoice_lines: >-
  {% for line in lines %}L'importo di {{ line.amount|money }} nella tua fattura datata {{ invoice.at|date }} riguarda
  «{{ line.description }}».{% if line.proration %} È un importo proporzionale: il tuo piano è cambiato durante un
  periodo di fatturazione, e copre la differenza per il resto di quel periodo.{% endif %} {% endfor %}
charge_not_found: Non riesco a collegare quell'importo a un ordine o a una fattura, e non voglio tirare a indovinare.
