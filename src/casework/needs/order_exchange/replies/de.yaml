need_order.exchange: Einen Artikel umtauschen
confirm_exchange: >-
  Soll ich {{ goods|series }} aus Bestellung {{ order }} gegen „{{ wanted }}“ umtauschen?
  {% if dearer|default(false) %}Das kostet {{ difference|money }} mehr, die Sie vor dem Versand zahlen würden.
  {%- elif difference|default(none) and difference.amount %}Das kostet {{ difference|money }} weniger, die erstattet werden, sobald die Ware wieder bei uns ist.{% endif %}
exchange_opened: >-
  Ich habe den Umtausch von {{ goods|series }} gegen „{{ wanted }}“ angelegt (Referenz {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Die Anleitung zur Rücksendung finden Sie unter
  {{ limits.returns_link }}{% else %}Fragen Sie mich nach dieser Rücksendung, wenn Sie die Anleitung
  brauchen.{% endif %}
  {% if dearer|default(false) %}Die Differenz von {{ difference|money }} ist noch zu zahlen.
  {% if left_to_settle %}Jemand aus unserem Team schreibt Ihnen dazu.
  {%- elif payment_url is defined %}Sie können sie hier bezahlen: {{ payment_url }}{% else %}Sie erhalten dafür einen Link.{% endif %}
  {%- elif difference|default(none) and difference.amount %}Die Differenz von {{ difference|money }} wird erstattet, sobald die Ware wieder bei uns ist.{% endif %}
