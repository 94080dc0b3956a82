need_order.exchange: Een artikel ruilen
confirm_exchange: Zal ik {{ goods|series }} uit bestelling {{ order }} ruilen voor ‘{{ wanted }}’?
exchange_opened: >-
  Ik heb de ruil van {{ goods|series }} voor ‘{{ wanted }}’ aangemeld (kenmerk {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Hoe je het terugstuurt, lees je op {{ limits.returns_link }}
  {%- else %}Vraag me naar deze retour als je wilt weten hoe je het terugstuurt.{% endif %}
