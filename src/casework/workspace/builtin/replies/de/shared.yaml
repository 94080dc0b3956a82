too_late: >-
  {% if status == "cancelled" %}Bestellung {{ order }} ist bereits storniert.{% else %}Bestellung {{ order }} wurde
  leider schon versandt, daher kann ich sie nicht mehr stornieren oder ändern. Sie können
  mich{% if status != "delivered" %} nach Erhalt{% endif %} nach einer Rücksendung fragen.
  {% if tracking|default([]) %}Sendungsverfolgung: {{ tracking|series }}.{% endif %}{% endif %} Soll sich das
  jemand aus unserem Team ansehen?
change_by_hand: >-
  Diese Änderung an {{ order }} kann ich nicht selbst vornehmen. Ich habe sie für unser Team als dringend markiert.
being_packed: >-
  Bestellung {{ order }} wird vielleicht schon verpackt, daher kann ich sie nicht selbst ändern. Ich habe das
  für unser Team als dringend markiert, das im Lager nachfragt.
refund_arrival: >-
  {% set to = {"card": "auf eine Karte",
  "wallet": "auf ein Wallet",
  "gift_card": "auf eine Geschenkkarte",
  "instalments": "bei Ratenzahlung",
  "other": "auf dieses Zahlungsmittel"} %}
  {% for way in ways %}{% set days = limits.get("refund_business_days" ~ ("" if way == "card" else "_" ~ way)) %}
  {% if way == "gift_card" %}Was Sie mit einer Geschenkkarte bezahlt haben, geht auf diese Geschenkkarte zurück.{% endif %}
  {% if way == "instalments" %}Was Sie in Raten bezahlt haben, geht über Ihren Ratenanbieter zurück, der Ihren Ratenplan anpasst.{% endif %}
  {% if days and ways|length == 1 %}Das dauert in der Regel {{ days }} Werktage.
  {% elif days %}Eine Erstattung {{ to[way] }} dauert in der Regel {{ days }} Werktage.{% endif %}{% endfor %}
sold_out: >-
  {{ item }} in {{ option }} ist leider ausverkauft{% if restock %} und voraussichtlich am {{ restock|date }} wieder
  da{% endif %}. Ich habe nichts geändert. Soll sich das jemand aus unserem Team ansehen?
