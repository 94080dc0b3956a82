need_order.damaged: A damaged or wrong item
damage_noted: >-
  I'm sorry about the problem with order {{ order }} ({{ goods|series }}). A colleague will decide on a replacement or a
  refund. Please keep the item and its packaging until then.
claim_noted: >-
  I'm sorry about the problem with order {{ order }} ({{ goods|series }}). A colleague will decide what we can do.
confirm_replacement: >-
  I'm sorry about that. Shall I send {{ goods|series }} from order {{ order }} again, free of charge{% if address %},
  to {{ address }}{% endif %}?{% if not lost %} You don't need to send anything back.{% endif %} If you would rather
  have a refund, just say so.
confirm_claim_refund: >-
  I'm sorry about that. {% if sold_out %}A replacement is out of stock. {% endif %}Shall I refund {{ amount|money }}
  for {{ goods|series }} from order {{ order }}?{% if not lost %} You don't need to send anything back.{% endif %}
confirm_credit: >-
  I'm sorry about that. Shall I give you {{ amount|money }} of store credit for {{ goods|series }} from order
  {{ order }}?
replacement_sent: >-
  I've ordered a replacement{% if goods|default([]) %} of {{ goods|series }}{% endif %} for order
  {{ done[0].order_id }}, free of charge (reference {{ done[0].reference }}).
