cited_answer: |
  {{ passage.text }}

  Fonte: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, versão {{ passage.version }}, secção {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Não sei se tenho a resposta, mas isto é o mais próximo:
  {% for passage in passages %}- {{ passage.title }} {{ passage.url }}
  {% endfor %}Quer que uma pessoa veja o caso?
no_guidance: Não tenho uma resposta aprovada para isso, e não quero adivinhar.
