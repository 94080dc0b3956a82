need_discount.apply: Aplicar un código que olvidé
code_applied: >-
  He aplicado {{ code }}.
  He reembolsado {{ done|map(attribute="amount")|map("money")|series }} de {{ order }} al medio con el que pagaste (referencia {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
code_unknown: >-
  No encuentro el código {{ code }}, así que no lo he aplicado. Si se escribe de otra forma, dímelo.
  ¿Quieres que lo revise una persona?
code_refused: >-
  No puedo aplicar {{ discount.code }} al pedido {{ order }}:
  {% if why == "code_used" %}ya se usó un código en él.
  {% elif why == "code_ended" %}el código caducó el {{ discount.ends_at|date }}, antes de tu pedido.
  {% elif why == "code_not_started" %}el código no fue válido hasta el {{ discount.starts_at|date }}, después de tu pedido.
  {% else %}el código exige un mínimo de {{ discount.minimum|money }} en artículos, sin el envío.{% endif %}
  ¿Quieres que lo revise una persona?
