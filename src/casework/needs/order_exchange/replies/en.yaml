need_order.exchange: Exchange an item
confirm_exchange: Shall I exchange {{ goods|series }} from order {{ order }} for “{{ wanted }}”?
exchange_opened: >-
  I've opened the exchange of {{ goods|series }} for “{{ wanted }}” (reference {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}The instructions for sending it back are at {{ limits.returns_link }}
  {%- else %}Ask me about this return whenever you need the instructions for sending it back.{% endif %}
