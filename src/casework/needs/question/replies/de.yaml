cited_answer: |
  {% if passage.language not in ("", "de") %}Dieser Text ist auf {{ passage.language | language }}:

  {% endif %}{{ passage.text }}

  Quelle: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, Version {{ passage.version }}, Abschnitt {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Ich bin nicht sicher, ob ich die Antwort habe, aber das kommt ihr am nächsten:
  {% for passage in passages %}- {{ passage.title }}{% if passage.language not in ("", "de") %} (auf {{ passage.language | language }}){% endif %} {{ passage.url }}
  {% endfor %}Soll sich das jemand aus unserem Team ansehen?
no_guidance: Dazu habe ich keine freigegebene Antwort, und ich möchte nicht raten.
