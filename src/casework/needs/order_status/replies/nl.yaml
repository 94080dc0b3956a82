need_order.status: Een bestelling volgen
order_status: |
  {% if status == "cancelled" %}Bestelling {{ order }} is geannuleerd.{% elif status == "processing" %}Bestelling {{ order }} ({{ unsent|series }}) is nog in behandeling, en heeft ons magazijn nog niet verlaten.{% else %}Zo staat het met bestelling {{ order }}:
  {% for p in parcels %}- {{ p.goods|series }}: {% if p.status == "delivered" %}gemeld als bezorgd{% if p.delivered_at %} op {{ p.delivered_at|date }}{% endif %}{% elif p.status == "problem" %}verzonden, maar de vervoerder meldt een probleem{% elif p.stalled %}verzonden, maar de track & trace staat stil sinds {{ p.last_scan_at|date }}{% else %}verzonden en onderweg{% if p.expected_at %}, verwacht op {{ p.expected_at|date }}{% endif %}{% endif %}.{% if p.tracking_number %} Track & trace: {{ p.carrier }} {{ p.tracking_number }}{% endif %} {{ p.tracking_url }}
  {% endfor %}{% if unsent %}- {{ unsent|series }}: wordt nog klaargemaakt, en komt apart.{% endif %}{% endif %}
  {% if incidents %}Een bekend probleem kan voor vertraging zorgen: {{ incidents|series }}.{% endif %}{% if no_credit|default(false) %}
  We geven tegoed als een bestelling meer dan {{ limits.late_after_days }} dagen later is dan verwacht, en dat is hier niet zo. Wil je dat een medewerker ernaar kijkt?{% endif %}
