cited_answer: |
  {% if passage.language not in ("", "en") %}This text is in {{ passage.language | language }}:

  {% endif %}{{ passage.text }}

  Source: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, version {{ passage.version }}, section {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  I'm not sure that I have the answer, but these come closest:
  {% for passage in passages %}- {{ passage.title }}{% if passage.language not in ("", "en") %} (in {{ passage.language | language }}){% endif %} {{ passage.url }}
  {% endfor %}Would you like a person to take a look?
no_guidance: I don't have an approved answer to that, and I don't want to guess.
