need_marketing.unsubscribe: Stop marketing mail
marketing_stopped: >-
  {% if done[0] %}You're off our marketing list. You'll still get messages about your orders and your account, and
  nothing else has changed.{% endif %}
marketing_already_stopped: >-
  Your address is already off our marketing list. If such mail still reaches you, would you like a person to take a
  look?
will_stop_marketing: Stop sending you marketing mail
