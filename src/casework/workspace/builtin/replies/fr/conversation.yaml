how_can_i_help: Bonjour ! Je suis l'assistant IA de {{ business }}. Comment puis-je vous aider ?
welcome: Je vous en prie. Écrivez-nous quand vous voulez.
clarify: |
  {% if choices %}Je veux être sûr de bien comprendre. S'agit-il de l'un de ces sujets ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Sinon, dites-m'en un peu plus, ou demandez une personne.{% else %}Pouvez-vous m'en dire un peu plus ? Un numéro de commande m'aiderait, s'il y en a un.{% endif %}
rephrase: Désolé que cela ne vous ait pas aidé. Pouvez-vous reformuler ? Vous pouvez aussi demander une personne.
not_understood: Désolé, je n'ai pas compris.
reminder: Un rappel, car cela ne peut plus beaucoup attendre. Il me faut toujours votre réponse.
closed_in_silence: >-
  Sans réponse de votre part, je clos {{ case }}. Si vous avez encore besoin d'aide, écrivez dans les {{ days }}
  jours et je reprendrai d'ici.
declined: Entendu. Je n'ai rien modifié.
choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_yes: Oui
choice_no: Non
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  De quoi s'agit-il ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Si c'est une commande plus ancienne, donnez-moi son numéro.{% endif %}
order_not_found: Je ne trouve pas cette commande sur votre compte. Pouvez-vous vérifier son numéro ?
no_orders: Je ne trouve aucune commande sur votre compte. Souhaitez-vous qu'une personne s'en occupe ?
cited_answer: |
  {{ passage.text }}

  Source : {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, version {{ passage.version }}, section {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Je ne suis pas sûr d'avoir la réponse, mais voici ce qui s'en approche le plus :
  {% for passage in passages %}- {{ passage.title }} {{ passage.url }}
  {% endfor %}Souhaitez-vous qu'une personne s'en occupe ?
no_guidance: Je n'ai pas de réponse validée à cette question, et je préfère ne pas deviner.
self_harm: >-
  Je suis désolé que vous traversiez cela. Si vous êtes peut-être en danger, appelez dès maintenant le numéro
  d'urgence ou une ligne d'écoute.
