need_refund.status: Nach einer Erstattung fragen
refund_status: >-
  {% for refund in refunds %}Eine Erstattung von {{ refund.amount|money }} für {{ order }} wurde am
  {{ refund.at|date }} veranlasst und {% if refund.status == "pending" %}ist noch auf dem Weg zu Ihnen{% else %}ist laut unserem Zahlungsanbieter abgeschlossen{% endif %}. {% endfor %}
  {{ arrival|default("") }} Soll sich das jemand aus unserem Team ansehen?
refund_failed: >-
  Es tut mir leid: Die Erstattung von {{ refund.amount|money }} für {{ order }} vom {{ refund.at|date }} ist auf dem
  Weg zu Ihnen fehlgeschlagen. Das Geld steht Ihnen weiterhin zu.
no_refund: >-
  {% if promised %}Ich sehe, dass Ihnen eine Erstattung für {{ order }} angekündigt wurde, aber unsere Zahlungsdaten
  zeigen keine. Das tut mir leid.{% else %}Unsere Zahlungsdaten zeigen bisher keine Erstattung für
  {{ order }}.{% endif %}
