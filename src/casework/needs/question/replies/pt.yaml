cited_answer: |
  {% if passage.language not in ("", "pt") %}Este texto está em {{ passage.language | language }}:

  {% endif %}{{ passage.text }}

  Fonte: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, versão {{ passage.version }}, secção {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Não sei se tenho a resposta, mas isto é o mais próximo:
  {% for passage in passages %}- {{ passage.title }}{% if passage.language not in ("", "pt") %} (em {{ passage.language | language }}){% endif %} {{ passage.url }}
  {% endfor %}Quer que uma pessoa veja o caso?
no_guidance: Não tenho uma resposta aprovada para isso, e não quero adivinhar.
