need_order.return: Een artikel retourneren
not_delivered: >-
  {% if unshipped %}Bestelling {{ order }} heeft ons magazijn nog niet verlaten, dus er is niets om terug te sturen. Je kunt me wel vragen om die te annuleren.
  {%- else %}Dat deel van bestelling {{ order }} is nog niet bezorgd. Laat het me weten zodra het er is, dan gaan we verder.{% endif %}
  Wil je dat een medewerker ernaar kijkt?
already_returning: >-
  Voor {{ goods|series }} uit bestelling {{ order }} is al een retour aangemeld (kenmerk {{ sent.id }}).
  {{ sent.instructions }} {{ sent.url }}
confirm_return: >-
  {% if final_sale|default([]) %}Voor {{ final_sale|series }} was de koop definitief, dus dat kan niet terug.{% endif %}
  Zal ik een retour aanmelden voor {{ goods|series }} uit bestelling {{ order }}? Je hebt daar {{ worth|money }} voor betaald.
  {% if as_credit|default(false) %}Zodra de retour binnen is, krijg je er winkeltegoed voor.{% endif %}
return_opened: >-
  Ik heb de retour voor {{ goods|series }} aangemeld (kenmerk {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Hoe je het terugstuurt, lees je op {{ limits.returns_link }}
  {%- else %}Vraag me naar deze retour als je wilt weten hoe je het terugstuurt.{% endif %}
