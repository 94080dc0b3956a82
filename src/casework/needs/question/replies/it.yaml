cited_answer: |
  {{ passage.text }}

  Fonte: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, versione {{ passage.version }}, sezione {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Non sono sicuro di avere la risposta, ma questi sono gli articoli più vicini:
  {% for passage in passages %}- {{ passage.title }} {{ passage.url }}
  {% endfor %}Vuoi che se ne occupi una persona?
no_guidance: Non ho una risposta approvata a questa domanda, e non voglio tirare a indovinare.
