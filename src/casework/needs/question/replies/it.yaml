cited_answer: |
  {% if passage.language not in ("", "it") %}Questo testo è in {{ passage.language | language }}:

  {% endif %}{{ passage.text }}

  Fonte: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, versione {{ passage.version }}, sezione {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Non sono sicuro di avere la risposta, ma questi sono gli articoli più vicini:
  {% for passage in passages %}- {{ passage.title }}{% if passage.language not in ("", "it") %} (in {{ passage.language | language }}){% endif %} {{ passage.url }}
  {% endfor %}Vuoi che se ne occupi una persona?
no_guidance: Non ho una risposta approvata a questa domanda, e non voglio tirare a indovinare.
