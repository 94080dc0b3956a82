rephrase: Lamento que não tenha ajudado. Pode dizer de outra forma? Também pode pedir para falar com uma pessoa.
not_understood: Desculpe, não entendi.
reminder: Um lembrete, porque isto não pode esperar muito mais. Ainda preciso da sua resposta.
closed_in_silence: >-
  Como não tive resposta, vou encerrar {{ case }}. Se ainda precisar de ajuda, escreva no prazo de {{ days }} dias e
  retomo a partir daqui.
declined: Está bem. Não alterei nada.
choice_yes: Sim
choice_no: Não
self_harm: >-
  Lamento que esteja a passar por isto. Se puder estar em perigo, ligue já para o número de emergência ou para uma
  linha de apoio em crise.
noted: Tomei nota. Diga-me se quiser que eu faça alguma coisa.
choice_person: Falar com uma pessoa
choice_no_person: Não é preciso
for_a_colleague: «{{ need }}» é um assunto tratado por um colega.
needs_a_look: Lamento. Isso tem de ser visto por uma pessoa.
injury: >-
  Lamento muito que alguém se tenha magoado, e espero que esteja bem. Se for preciso, procure ajuda médica, por favor.
mail: |
  Olá{% if name %} {{ name }}{% endif %},

  {{ text }}

  Com os melhores cumprimentos,
  {{ business }}
