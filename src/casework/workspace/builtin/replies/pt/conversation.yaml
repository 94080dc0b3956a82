how_can_i_help: Olá! Sou o assistente de IA da {{ business }}. Em que posso ajudar?
welcome: De nada. Escreva sempre que precisar.
clarify: |
  {% if choices %}Quero ter a certeza de que entendi. É alguma destas opções?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Se não, conte-me um pouco mais ou peça para falar com uma pessoa.{% else %}Pode contar-me um pouco mais sobre o que precisa? Um número de pedido ajuda, se houver.{% endif %}
rephrase: Lamento que não tenha ajudado. Pode dizer de outra forma? Também pode pedir para falar com uma pessoa.
not_understood: Desculpe, não entendi.
reminder: Um lembrete, porque isto não pode esperar muito mais. Ainda preciso da sua resposta.
closed_in_silence: >-
  Como não tive resposta, vou encerrar {{ case }}. Se ainda precisar de ajuda, escreva no prazo de {{ days }} dias e
  retomo a partir daqui.
declined: Está bem. Não alterei nada.
choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_yes: Sim
choice_no: Não
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  A qual se refere?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Se for um mais antigo, indique-me o número.{% endif %}
order_not_found: Não encontro esse pedido na sua conta. Pode confirmar o número?
no_orders: Não encontro nenhum pedido na sua conta. Quer que uma pessoa veja o caso?
cited_answer: |
  {{ passage.text }}

  Fonte: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, versão {{ passage.version }}, secção {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  Não sei se tenho a resposta, mas isto é o mais próximo:
  {% for passage in passages %}- {{ passage.title }} {{ passage.url }}
  {% endfor %}Quer que uma pessoa veja o caso?
no_guidance: Não tenho uma resposta aprovada para isso, e não quero adivinhar.
self_harm: >-
  Lamento que esteja a passar por isto. Se puder estar em perigo, ligue já para o número de emergência ou para uma
  linha de apoio em crise.
