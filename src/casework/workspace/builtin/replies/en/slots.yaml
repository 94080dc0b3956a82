choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  Which one do you mean?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}If it's an older one, give me its number.{% endif %}
order_not_found: I can't find that order on your account. Could you check its number?
no_orders: I can't find any orders on your account. Would you like a person to take a look?
what_address: >-
  {% if given|default("") %}“{{ given }}” is not a whole address.{% elif current %}Order {{ order }} is going to {{ current }}.{% endif %}
  What is the full new address{% if order %} for {{ order }}{% endif %}, with its house number, town and postcode?
which_items: |
  Which item of {{ order }} do you mean?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
what_change: What would you like to change in order {{ order }} ({{ goods|series }})? I can change a size, colour or quantity, or remove an item.
what_instead: |
  What would you like instead of {{ goods|series }}?{% if not choices|default([]) %} Tell me the size, colour or item.{% endif %}
  {% for choice in choices|default([]) %}- {{ choice }}
  {% endfor %}
too_old_to_see: >-
  I can see only the orders of the last {{ days }} days, and yours may be older than that. A colleague can see
  them all.
how_much: How much of {{ order }} would you like back? The most is {{ left|money }}.
which_payment: |
  I can't find a payment of that amount on your account. Is it about one of these?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
no_subscription: I can't find an active subscription on your account. Would you like a person to take a look?
no_other_plan: You are on {{ plan.name }}, and I can't find another plan to move you to. Would you like a person to take a look?
which_plan: |
  You are on {{ plan.name }}. Which plan would you like?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
how_many: How many of the {{ most }} × {{ item }} do you mean?
choice_everything: Everything
what_period: For how many months?
what_promotion: Which code was it?
which_correction: I'm sorry, I didn't catch what should be different. What should I change?
which_product: |
  Which product do you mean?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
