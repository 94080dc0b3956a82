cited_answer: |
  {{ passage.text }}

  Bron: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, versie {{ passage.version }}, paragraaf {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Ik weet niet zeker of ik het antwoord heb, maar deze komen het dichtst in de buurt:
  {% for passage in passages %}- {{ passage.title }} {{ passage.url }}
  {% endfor %}Wil je dat een medewerker ernaar kijkt?
no_guidance: Daar heb ik geen goedgekeurd antwoord op, en ik wil niet gokken.
