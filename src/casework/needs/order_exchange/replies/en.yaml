need_order.exchange: Exchange an item
confirm_exchange: >-
  Shall I exchange {{ goods|series }} from order {{ order }} for “{{ wanted }}”?
  {% if dearer|default(false) %}That costs {{ difference|money }} more, which you would pay before it is sent.
  {%- elif difference|default(none) and difference.amount %}That costs {{ difference|money }} less, which is refunded once we have the goods back.{% endif %}
exchange_opened: >-
  I've opened the exchange of {{ goods|series }} for “{{ wanted }}” (reference {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}The instructions for sending it back are at {{ limits.returns_link }}
  {%- else %}Ask me about this return whenever you need the instructions for sending it back.{% endif %}
  {% if dearer|default(false) %}The difference of {{ difference|money }} is still to pay.
  {% if left_to_settle %}A colleague will write to you about that.
  {%- elif payment_url is defined %}You can pay it at {{ payment_url }}{% else %}You will get a link for that.{% endif %}
  {%- elif difference|default(none) and difference.amount %}The difference of {{ difference|money }} is refunded once we have the goods back.{% endif %}
