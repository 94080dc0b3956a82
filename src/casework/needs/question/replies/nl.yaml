cited_answer: |
  {% if passage.language not in ("", "nl") %}Deze tekst is in het {{ passage.language | language }}:

  {% endif %}{{ passage.text }}

  Bron: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, versie {{ passage.version }}, paragraaf {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Ik weet niet zeker of ik het antwoord heb, maar deze komen het dichtst in de buurt:
  {% for passage in passages %}- {{ passage.title }}{% if passage.language not in ("", "nl") %} (in het {{ passage.language | language }}){% endif %} {{ passage.url }}
  {% endfor %}Wil je dat een medewerker ernaar kijkt?
no_guidance: Daar heb ik geen goedgekeurd antwoord op, en ik wil niet gokken.
