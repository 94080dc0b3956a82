need_order.return: Return an item
not_delivered: >-
  {% if unshipped %}Order {{ order }} has not left our warehouse, so there is nothing to send back. You can ask me to cancel it instead.
  {%- else %}That part of order {{ order }} has not been delivered yet. Write to me once it arrives, and we can take it from there.{% endif %}
  Would you like a person to take a look?
already_returning: >-
  {{ goods|series }} from order {{ order }} is already set to come back (reference {{ sent.id }}).
  {{ sent.instructions }} {{ sent.url }}
confirm_return: >-
  {% if final_sale|default([]) %}{{ final_sale|series }} was a final sale, so it can't go back.{% endif %}
  Shall I open a return for {{ goods|series }} from order {{ order }}? You paid {{ worth|money }} for that.
  {% if as_credit|default(false) %}Once it is back, you would get store credit for it.{% endif %}
return_opened: >-
  I've opened the return for {{ goods|series }} (reference {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}The instructions for sending it back are at {{ limits.returns_link }}
  {%- else %}Ask me about this return whenever you need the instructions for sending it back.{% endif %}
