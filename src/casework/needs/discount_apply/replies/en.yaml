need_discount.apply: Apply a code that I forgot
code_applied: >-
  I've applied {{ code }}.
  I've refunded {{ done|map(attribute="amount")|map("money")|series }} for {{ order }} to the way that you paid (reference {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
code_unknown: >-
  I can't find the code {{ code }}, so I haven't applied it. If it is spelt another way, tell me.
  Would you like a person to take a look?
code_refused: >-
  I can't apply {{ discount.code }} to order {{ order }}:
  {% if why == "code_used" %}a code has already been used on it.
  {% elif why == "code_ended" %}the code had ended on {{ discount.ends_at|date }}, before you ordered.
  {% elif why == "code_not_started" %}the code was not valid until {{ discount.starts_at|date }}, after you ordered.
  {% else %}the code needs a minimum of {{ discount.minimum|money }} in items, without shipping.{% endif %}
  Would you like a person to take a look?
