need_order.return: Einen Artikel zurückgeben
not_delivered: >-
  {% if unshipped %}Bestellung {{ order }} hat unser Lager nicht verlassen, es gibt also nichts zurückzusenden. Sie
  können mich stattdessen bitten, sie zu stornieren.{% else %}Dieser Teil von Bestellung {{ order }} ist noch nicht
  zugestellt. Schreiben Sie mir, sobald er ankommt.{% endif %} Soll sich das jemand aus unserem Team ansehen?
already_returning: >-
  Für {{ goods|series }} aus Bestellung {{ order }} gibt es schon eine Rücksendung (Referenz {{ sent.id }}).
  {{ sent.instructions }} {{ sent.url }}
confirm_return: >-
  {% if final_sale|default([]) %}Für {{ final_sale|series }} ist keine Rückgabe möglich, da es ein Final Sale
  war.{% endif %} Soll ich eine Rücksendung für {{ goods|series }} aus Bestellung {{ order }} anlegen? Sie haben dafür
  {{ worth|money }} bezahlt.
  {% if as_credit|default(false) %}Sobald die Ware bei uns ist, würden Sie dafür Guthaben erhalten.{% endif %}
return_opened: >-
  Ich habe die Rücksendung für {{ goods|series }} angelegt (Referenz {{ done[0].reference }}).
  {% if opened is defined %}{{ opened.instructions }} {{ opened.url }}
  {%- elif limits.returns_link is defined %}Die Anleitung zur Rücksendung finden Sie unter
  {{ limits.returns_link }}{% else %}Fragen Sie mich nach dieser Rücksendung, wenn Sie die Anleitung
  brauchen.{% endif %}
