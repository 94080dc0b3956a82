handoff: Jemand aus unserem Team übernimmt das als {{ case }} und antwortet Ihnen bis zum {{ respond_by|moment }}.
with_team: >-
  {{ case }} liegt bei jemandem aus unserem Team, und ich habe Ihre Nachricht hinzugefügt. Sie hören hier von uns.
in_progress: Ich arbeite noch an {{ case }} und schreibe hier, sobald ich das Ergebnis habe.
approval_needed: >-
  {% set refunds = calls|selectattr("tool", "eq", "refund_payment")|list %}{% if refunds %}Ich habe eine Erstattung
  von {{ refunds|map(attribute="amount")|map("money")|series }} für {{ refunds[0].bill_id }} vorbereitet. Unser Team
  muss sie erst freigeben, es ist also noch kein Geld geflossen.{% else %}Ich habe die Änderung vorbereitet. Unser
  Team muss sie erst freigeben, es ist also noch nichts geändert.{% endif %}
rejected: >-
  Unser Team hat das geprüft und nicht freigegeben. Sie bekommen hier bis zum {{ respond_by|moment }} eine
  Nachricht.
denied: >-
  Das kann ich leider nicht tun. {% if why %}{{ why }}{% elif policy %}{{ policy.text }}{% endif %}
  {% if policy %}(Richtlinie {{ policy.document }}, Version {{ policy.version }}, Abschnitt
  {{ policy.section }}.){% endif %} Soll sich das jemand aus unserem Team ansehen?
outage: >-
  Eines unserer Systeme ist gerade nicht erreichbar, daher kann ich das noch nicht prüfen. Ich habe Ihre Anfrage als
  {{ case }} gespeichert und versuche es weiter. Dauert es länger als 20 Minuten, übernimmt ein Mensch.
checking: >-
  Ich habe den Auftrag gesendet, aber noch keine Bestätigung. Ich prüfe, was passiert ist, und melde mich, sobald
  ich es weiß. Sie müssen nicht erneut fragen.
paused: Dazu läuft noch eine andere Änderung. Sobald sie abgeschlossen ist, mache ich mit Ihrer Anfrage weiter.
stopped: Ich konnte Ihre Anfrage nicht abschließen. {{ why }}
partly_done: >-
  {% for call in done %}{% if call.tool == "cancel_order" %}Bestellung {{ call.order_id }} ist storniert.
  {% elif call.tool == "refund_payment" %}Eine Erstattung von {{ call.amount|money }} ist veranlasst. {% else %}Der
  erste Teil Ihrer Anfrage ist erledigt. {% endif %}{% endfor %}
settled: >-
  {% set call = done[0] %}{% if call.tool == "refund_payment" %}Neues zu {{ call.bill_id }}: Unser Zahlungsanbieter
  hat Ihre Erstattung von {{ call.amount|money }} ({{ call.reference }}) abgeschlossen. Bei Ihnen kann sie etwas später
  erscheinen.{% else %}Neues zu {{ case }}: Die Änderung ist jetzt abgeschlossen.{% endif %}
failed_later: >-
  {% if call.tool == "refund_payment" %}Es tut mir leid: Ihre Erstattung von {{ call.amount|money }} ({{ call.reference }}) für
  {{ call.bill_id }} ist auf dem Weg zu Ihnen fehlgeschlagen. Das Geld steht Ihnen weiterhin zu.{% else %}Es tut mir
  leid: Die Änderung aus {{ case }} wurde doch nicht ausgeführt.{% endif %}
