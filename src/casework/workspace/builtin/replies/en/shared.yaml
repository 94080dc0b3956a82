too_late: >-
  {% if status == "cancelled" %}Order {{ order }} is already cancelled.
  {%- else %}I'm sorry: order {{ order }} has already shipped, so I can't cancel or change it any more.
  You can ask me about a return{% if status != "delivered" %} once it arrives{% endif %}.
  {% if tracking|default([]) %}Tracking: {{ tracking|series }}.{% endif %}{% endif %}
  Would you like a person to take a look?
change_by_hand: I can't make that change to {{ order }} myself, so I've marked it as urgent for a colleague.
being_packed: >-
  Order {{ order }} may already be being packed, so I can't change it myself. I've marked this as urgent for a
  colleague, who will check with the warehouse.
# Every reply above gets this as `arrival`. A time that the policy does not give for a method is not guessed.
refund_arrival: >-
  {% set to = {"card": "to a card",
  "wallet": "to a wallet",
  "gift_card": "to a gift card",
  "instalments": "to an instalment plan",
  "other": "to this way of paying"} %}
  {% for way in ways %}{% set days = limits.get("refund_business_days" ~ ("" if way == "card" else "_" ~ way)) %}
  {% if way == "gift_card" %}What you paid by gift card goes back onto that gift card.{% endif %}
  {% if way == "instalments" %}What you paid in instalments goes back through your instalment provider, who adjusts your plan.{% endif %}
  {% if days and ways|length == 1 %}It usually takes {{ days }} business days to reach you.
  {% elif days %}A refund {{ to[way] }} usually takes {{ days }} business days.{% endif %}{% endfor %}
sold_out: >-
  I'm sorry, {{ item }} in {{ option }} is out of stock{% if restock %}, and is expected back on {{ restock|date }}{% endif %}.
  I haven't changed anything. Would you like a person to take a look?
