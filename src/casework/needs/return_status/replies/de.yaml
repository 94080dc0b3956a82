need_return.status: Nach einer Rücksendung fragen
return_status: >-
  {% for sent in returns %}{{ sent.goods|series }} aus Bestellung {{ order }} (Referenz {{ sent.id }}):
  {% if sent.status == "received" %}Die Rücksendung ist bei uns eingegangen.{% else %}Die Rücksendung ist noch nicht eingegangen und weiterhin offen.{% endif %}
  {% endfor %}
no_return: >-
  Ich finde keine offene Rücksendung zu Bestellung {{ order }}.
return_refunded: >-
  Ihre Rücksendung von {{ goods|series }} ist bei uns eingegangen.
  Ich habe {{ done|map(attribute="amount")|map("money")|series }} für {{ order }} auf Ihr Zahlungsmittel erstattet (Referenz {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
return_amiss: >-
  Ihre Rücksendung von {{ goods|series }} aus Bestellung {{ order }} wurde nicht wie erwartet verbucht. Das muss sich jemand aus unserem Team ansehen.
credit_or_refund: |
  Ich habe notiert, dass Sie für diese Rücksendung Guthaben möchten. Was ist Ihnen lieber?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
choice_credit: Guthaben
choice_refund: Erstattung auf mein Zahlungsmittel
