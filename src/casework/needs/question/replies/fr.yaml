cited_answer: |
  {% if passage.language not in ("", "fr") %}Ce texte est en {{ passage.language | language }} :

  {% endif %}{{ passage.text }}

  Source : {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, version {{ passage.version }}, section {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Je ne suis pas sûr d'avoir la réponse, mais voici ce qui s'en approche le plus :
  {% for passage in passages %}- {{ passage.title }}{% if passage.language not in ("", "fr") %} (en {{ passage.language | language }}){% endif %} {{ passage.url }}
  {% endfor %}Souhaitez-vous qu'une personne s'en occupe ?
no_guidance: Je n'ai pas de réponse validée à cette question, et je préfère ne pas deviner.
