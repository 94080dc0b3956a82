need_order.exchange: Een artikel ruilen
confirm_exchange: >-
  Zal ik {{ goods|series }} uit bestelling {{ order }} ruilen voor ‘{{ wanted }}’?
  {% if dearer|default(false) %}Dat kost {{ difference|money }} meer, en dat betaal je voordat het wordt verstuurd.
  {%- elif difference|default(none) and difference.amount %}Dat kost {{ difference|money }} minder, en dat krijg je terug zodra we de retour binnen hebben.{% endif %}
exchange_opened: >-
  Ik heb de ruil van {{ goods|series }} voor ‘{{ wanted }}’ aangemeld (kenmerk {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Hoe je het terugstuurt, lees je op {{ limits.returns_link }}
  {%- else %}Vraag me naar deze retour als je wilt weten hoe je het terugstuurt.{% endif %}
  {% if dearer|default(false) %}Het verschil van {{ difference|money }} moet nog worden betaald.
  {% if left_to_settle %}Een collega schrijft je daarover.
  {%- elif payment_url is defined %}Je kunt het betalen via {{ payment_url }}{% else %}Je krijgt daarvoor een link.{% endif %}
  {%- elif difference|default(none) and difference.amount %}Het verschil van {{ difference|money }} krijg je terug zodra we de retour binnen hebben.{% endif %}
