need_billing.explain_charge: Uitleg over een afschrijving
invoice_lines: >-
  {% for line in lines %}De {{ line.amount|money }} op je factuur van {{ invoice.at|date }} is voor
  ‘{{ line.description }}’.{% if line.proration %} Dat bedrag is naar rato berekend: je abonnement is tijdens een
  factuurperiode gewijzigd, en dit is het verschil voor de rest van die periode.{% endif %} {% endfor %}
charge_not_found: Ik kan dat bedrag niet aan een bestelling of factuur koppelen, en ik wil niet gokken.
