need_marketing.unsubscribe: Werbe-E-Mails abbestellen
marketing_stopped: >-
  {% if done[0] %}Sie sind von unserer Werbung abgemeldet. Nachrichten zu Ihren Bestellungen und Ihrem Konto erhalten
  Sie weiterhin, sonst ändert sich nichts.{% endif %}
marketing_already_stopped: >-
  Ihre Adresse ist bereits von unserer Werbung abgemeldet. Falls Sie noch welche erhalten: Soll sich das jemand aus
  dem Team ansehen?
will_stop_marketing: Keine Werbe-E-Mails mehr senden
