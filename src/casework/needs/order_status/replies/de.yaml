need_order.status: Eine Bestellung verfolgen
order_status: |
  {% if status == "cancelled" %}Bestellung {{ order }} wurde storniert.{% elif status == "processing" %}Bestellung {{ order }} ({{ unsent|series }}) wird vorbereitet und hat unser Lager noch nicht verlassen.{% else %}So steht es um Bestellung {{ order }}:
  {% for p in parcels %}- {{ p.goods|series }}: {% if p.status == "delivered" %}als zugestellt gemeldet{% if p.delivered_at %} am {{ p.delivered_at|date }}{% endif %}{% elif p.status == "problem" %}versandt, aber der Paketdienst meldet ein Problem{% elif p.stalled %}versandt, aber die Sendungsverfolgung steht seit dem {{ p.last_scan_at|date }} still{% else %}versandt und unterwegs{% if p.expected_at %}, erwartet am {{ p.expected_at|date }}{% endif %}{% endif %}.{% if p.tracking_number %} Sendungsnummer: {{ p.carrier }} {{ p.tracking_number }}{% endif %} {{ p.tracking_url }}
  {% endfor %}{% if unsent %}- {{ unsent|series }}: wird noch vorbereitet und kommt separat.{% endif %}{% endif %}
  {% if incidents %}Eine bekannte Störung kann das verzögern: {{ incidents|series }}.{% endif %}{% if no_credit|default(false) %}
  Guthaben gibt es, wenn eine Bestellung mehr als {{ limits.late_after_days }} Tage später als erwartet kommt, und das ist hier nicht der Fall. Soll sich jemand aus dem Team das ansehen?{% endif %}
