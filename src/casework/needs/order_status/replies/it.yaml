need_order.status: Seguire un ordine
order_status: |
  {% if status == "cancelled" %}L'ordine {{ order }} è stato annullato.{% elif status == "processing" %}L'ordine {{ order }} ({{ unsent|series }}) è ancora in preparazione, e non ha lasciato il magazzino.{% else %}Ecco a che punto è l'ordine {{ order }}:
  {% for p in parcels %}- {{ p.goods|series }}: {% if p.status == "delivered" %}il pacco risulta consegnato{% if p.delivered_at %} in data {{ p.delivered_at|date }}{% endif %}{% elif p.status == "problem" %}il pacco è partito, ma il corriere segnala un problema{% elif p.stalled %}il pacco è partito, ma il tracciamento è fermo dal giorno {{ p.last_scan_at|date }}{% else %}il pacco è in viaggio{% if p.expected_at %}, consegna prevista: {{ p.expected_at|date }}{% endif %}{% endif %}.{% if p.tracking_number %} Tracciamento: {{ p.carrier }} {{ p.tracking_number }}{% endif %} {{ p.tracking_url }}
  {% endfor %}{% if unsent %}- {{ unsent|series }}: ancora in preparazione, con una spedizione a parte.{% endif %}{% endif %}
  {% if incidents %}Un problema noto potrebbe causare un ritardo: {{ incidents|series }}.{% endif %}{% if no_credit|default(false) %}
  Diamo un credito quando un ordine ha più di {{ limits.late_after_days }} giorni di ritardo sulla data prevista, e non è questo il caso. Vuoi che se ne occupi una persona?{% endif %}
