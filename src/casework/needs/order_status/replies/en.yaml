need_order.status: Track an order
order_status: |
  {% if status == "cancelled" %}Order {{ order }} was cancelled.{% elif status == "processing" %}Order {{ order }} ({{ unsent|series }}) is still processing, and has not left our warehouse yet.{% else %}Here is where order {{ order }} stands:
  {% for p in parcels %}- {{ p.goods|series }}: {% if p.status == "delivered" %}marked as delivered{% if p.delivered_at %} on {{ p.delivered_at|date }}{% endif %}{% elif p.status == "problem" %}shipped, but the carrier reports a problem{% elif p.stalled %}shipped, but its tracking has not moved since {{ p.last_scan_at|date }}{% else %}shipped and on its way{% if p.expected_at %}, expected on {{ p.expected_at|date }}{% endif %}{% endif %}.{% if p.tracking_number %} Tracking: {{ p.carrier }} {{ p.tracking_number }}{% endif %} {{ p.tracking_url }}
  {% endfor %}{% if unsent %}- {{ unsent|series }}: still being prepared, and will come separately.{% endif %}{% endif %}
  {% if incidents %}A known problem may delay it: {{ incidents|series }}.{% endif %}{% if no_credit|default(false) %}
  We give credit when an order is more than {{ limits.late_after_days }} days later than expected, which this one is not. Would you like a person to take a look?{% endif %}
