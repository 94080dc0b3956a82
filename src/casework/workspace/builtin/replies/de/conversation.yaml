how_can_i_help: Hallo! Ich bin der KI-Assistent von {{ business }}. Wie kann ich helfen?
welcome: Gern geschehen. Schreiben Sie uns jederzeit wieder.
clarify: |
  {% if choices %}Ich möchte Sie richtig verstehen. Geht es um eines davon?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Falls nicht, erzählen Sie mir etwas mehr oder fragen Sie nach einem Menschen.{% else %}Können Sie mir etwas genauer sagen, was Sie brauchen? Eine Bestellnummer hilft, falls es eine gibt.{% endif %}
rephrase: >-
  Schade, dass das nicht geholfen hat. Können Sie es anders formulieren? Sie können auch nach einem Menschen fragen.
not_understood: Entschuldigung, das habe ich nicht verstanden.
reminder: Eine Erinnerung, weil das nicht mehr lange warten kann. Ich brauche noch Ihre Antwort.
closed_in_silence: >-
  Da ich nichts gehört habe, schließe ich {{ case }}. Wenn Sie noch Hilfe brauchen, schreiben Sie innerhalb von
  {{ days }} Tagen, dann mache ich hier weiter.
declined: In Ordnung. Ich habe nichts geändert.
choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_yes: Ja
choice_no: Nein
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  Welche meinen Sie?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Falls es eine ältere ist, nennen Sie mir die Nummer.{% endif %}
order_not_found: Diese Bestellung finde ich in Ihrem Konto nicht. Können Sie die Nummer prüfen?
no_orders: In Ihrem Konto finde ich keine Bestellungen. Soll sich das jemand aus unserem Team ansehen?
cited_answer: |
  {{ passage.text }}

  Quelle: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, Version {{ passage.version }}, Abschnitt {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Ich bin nicht sicher, ob ich die Antwort habe, aber das kommt ihr am nächsten:
  {% for passage in passages %}- {{ passage.title }} {{ passage.url }}
  {% endfor %}Soll sich das jemand aus unserem Team ansehen?
no_guidance: Dazu habe ich keine freigegebene Antwort, und ich möchte nicht raten.
self_harm: >-
  Es tut mir leid, dass Sie das durchmachen. Wenn Sie in Gefahr sein könnten, rufen Sie bitte jetzt den Notruf oder
  eine Krisenhotline an.
