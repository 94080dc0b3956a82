need_order.exchange: Einen Artikel umtauschen
confirm_exchange: Soll ich {{ goods|series }} aus Bestellung {{ order }} gegen „{{ wanted }}“ umtauschen?
exchange_opened: >-
  Ich habe den Umtausch von {{ goods|series }} gegen „{{ wanted }}“ angelegt (Referenz {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Die Anleitung zur Rücksendung finden Sie unter
  {{ limits.returns_link }}{% else %}Fragen Sie mich nach dieser Rücksendung, wenn Sie die Anleitung
  brauchen.{% endif %}
