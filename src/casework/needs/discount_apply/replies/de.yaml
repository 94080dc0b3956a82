need_discount.apply: Einen vergessenen Code einlösen
code_applied: >-
  Ich habe {{ code }} angerechnet.
  Ich habe {{ done|map(attribute="amount")|map("money")|series }} für {{ order }} auf Ihr Zahlungsmittel erstattet (Referenz {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
code_unknown: >-
  Ich finde den Code {{ code }} nicht und habe ihn daher nicht angerechnet. Falls er anders geschrieben wird, sagen Sie es mir.
  Soll sich ein Mensch das ansehen?
code_refused: >-
  Ich kann {{ discount.code }} nicht auf Bestellung {{ order }} anrechnen:
  {% if why == "code_used" %}Dafür wurde bereits ein Code verwendet.
  {% elif why == "code_ended" %}Der Code ist am {{ discount.ends_at|date }} abgelaufen, vor Ihrer Bestellung.
  {% elif why == "code_not_started" %}Der Code galt erst ab dem {{ discount.starts_at|date }}, nach Ihrer Bestellung.
  {% else %}Der Code gilt ab einem Warenwert von {{ discount.minimum|money }}, ohne Versand.{% endif %}
  Soll sich ein Mensch das ansehen?
