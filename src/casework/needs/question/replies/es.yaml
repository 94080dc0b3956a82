cited_answer: |
  {% if passage.language not in ("", "es") %}Este texto está en {{ passage.language | language }}:

  {% endif %}{{ passage.text }}

  Fuente: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, versión {{ passage.version }}, apartado {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  No sé si tengo la respuesta, pero esto es lo más parecido:
  {% for passage in passages %}- {{ passage.title }}{% if passage.language not in ("", "es") %} (en {{ passage.language | language }}){% endif %} {{ passage.url }}
  {% endfor %}¿Quieres que lo revise una persona?
no_guidance: No tengo una respuesta aprobada para eso, y no quiero hacer suposiciones.
