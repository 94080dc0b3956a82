rephrase: >-
  Schade, dass das nicht geholfen hat. Können Sie es anders formulieren? Sie können auch nach einem Menschen fragen.
not_understood: Entschuldigung, das habe ich nicht verstanden.
reminder: Eine Erinnerung, weil das nicht mehr lange warten kann. Ich brauche noch Ihre Antwort.
closed_in_silence: >-
  Da ich nichts gehört habe, schließe ich {{ case }}. Wenn Sie noch Hilfe brauchen, schreiben Sie innerhalb von
  {{ days }} Tagen, dann mache ich hier weiter.
declined: In Ordnung. Ich habe nichts geändert.
choice_yes: Ja
choice_no: Nein
self_harm: >-
  Es tut mir leid, dass Sie das durchmachen. Wenn Sie in Gefahr sein könnten, rufen Sie bitte jetzt den Notruf oder
  eine Krisenhotline an.
noted: Notiert. Sagen Sie mir, wenn ich etwas für Sie tun kann.
choice_person: Mit einem Menschen sprechen
choice_no_person: Nein, danke
for_a_colleague: Um „{{ need }}“ kümmert sich jemand aus unserem Team.
needs_a_look: Das tut mir leid. Das muss sich jemand aus unserem Team ansehen.
injury: >-
  Es tut mir sehr leid, dass jemand verletzt wurde. Ich hoffe, es geht der Person gut. Bitte holen Sie ärztliche
  Hilfe, falls nötig.
mail: |
  Guten Tag{% if name %} {{ name }}{% endif %},

  {{ text }}

  Freundliche Grüße
  {{ business }}
