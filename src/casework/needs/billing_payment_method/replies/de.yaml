need_billing.payment_method: Karte ändern oder Zahlung wiederholen
confirm_retry: >-
  Auf Ihrer Rechnung vom {{ invoice.at|date }} sind {{ invoice.due|money }} offen. Soll ich das jetzt über die
  hinterlegte Zahlungsart abbuchen? {% if others %}Auch eine ältere Rechnung ist offen, die ich danach versuchen
  kann.{% endif %} {% if link %}Eine andere Karte geben Sie bitte vorher hier ein: {{ link }}{% endif %}
invoice_paid: >-
  {% if done[0] %}Die Zahlung war erfolgreich, und diese Rechnung ist jetzt beglichen.{% endif %}
card_link: >-
  {% for invoice in unpaid %}Auf Ihrer Rechnung vom {{ invoice.at|date }} sind {{ invoice.due|money }} offen.
  {% endfor %}{% if unpaid %}Sagen Sie mir, wann ich die Zahlung erneut versuchen soll.{% elif retry %}Ich finde in
  Ihrem Konto keine offene Rechnung.{% endif %} Bitte senden Sie keine Kartendaten in einer Nachricht. Ihre
  Zahlungsart ändern Sie auf dieser sicheren Seite, auf der Sie sich mit Ihrer E-Mail-Adresse anmelden: {{ link }}
card_by_hand: >-
  Bitte senden Sie keine Kartendaten in einer Nachricht. Jemand aus dem Team hilft Ihnen mit der Zahlung.
why_card_declined: >-
  Die Zahlung wurde abgelehnt, die Rechnung ist also noch offen.
why_nothing_due: >-
  Auf dieser Rechnung ist nichts offen.
