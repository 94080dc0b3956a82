need_discount.apply: Een vergeten kortingscode toepassen
code_applied: >-
  Ik heb {{ code }} toegepast.
  Ik heb voor {{ order }} {{ done|map(attribute="amount")|map("money")|series }} terugbetaald via je oorspronkelijke betaalmethode (kenmerk {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
code_unknown: >-
  Ik kan de code {{ code }} niet vinden, dus ik heb hem niet toegepast. Als je hem anders schrijft, hoor ik het graag.
  Wil je dat een medewerker ernaar kijkt?
code_refused: >-
  Ik kan {{ discount.code }} niet toepassen op bestelling {{ order }}:
  {% if why == "code_used" %}daarbij is al een code gebruikt.
  {% elif why == "code_ended" %}de code was op {{ discount.ends_at|date }} verlopen, voordat je bestelde.
  {% elif why == "code_not_started" %}de code was pas geldig vanaf {{ discount.starts_at|date }}, nadat je bestelde.
  {% else %}de code geldt vanaf {{ discount.minimum|money }} aan artikelen, zonder verzendkosten.{% endif %}
  Wil je dat een medewerker ernaar kijkt?
