need_order.status: Suivre une commande
order_status: |
  {% if status == "cancelled" %}La commande {{ order }} a été annulée.{% elif status == "processing" %}La commande {{ order }} ({{ unsent|series }}) est en préparation et n'a pas encore quitté notre entrepôt.{% else %}Voici où en est la commande {{ order }} :
  {% for p in parcels %}- {{ p.goods|series }} : {% if p.status == "delivered" %}colis indiqué comme livré{% if p.delivered_at %} le {{ p.delivered_at|date }}{% endif %}{% elif p.status == "problem" %}colis expédié, mais le transporteur signale un problème{% elif p.stalled %}colis expédié, mais son suivi n'a pas bougé depuis le {{ p.last_scan_at|date }}{% else %}colis expédié et en route{% if p.expected_at %}, attendu le {{ p.expected_at|date }}{% endif %}{% endif %}.{% if p.tracking_number %} Suivi : {{ p.carrier }} {{ p.tracking_number }}{% endif %} {{ p.tracking_url }}
  {% endfor %}{% if unsent %}- {{ unsent|series }} : encore en préparation, pour un envoi séparé.{% endif %}{% endif %}
  {% if incidents %}Un incident connu peut la retarder : {{ incidents|series }}.{% endif %}{% if no_credit|default(false) %}
  Nous accordons un avoir quand une commande a plus de {{ limits.late_after_days }} jours de retard, ce qui n'est pas le cas ici. Voulez-vous qu'une personne regarde ?{% endif %}
