clarify: |
  {% if choices %}Quero ter a certeza de que entendi. É alguma destas opções?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Se não, conte-me um pouco mais ou peça para falar com uma pessoa.{% else %}Pode contar-me um pouco mais sobre o que precisa? Um número de pedido ajuda, se houver.{% endif %}
unplaced: Há outra coisa na sua mensagem que não entendi. Pode dizer essa parte de outra forma?
