clarify: |
  {% if choices %}Je veux être sûr de bien comprendre. S'agit-il de l'un de ces sujets ?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Sinon, dites-m'en un peu plus, ou demandez une personne.{% else %}Pouvez-vous m'en dire un peu plus ? Un numéro de commande m'aiderait, s'il y en a un.{% endif %}
unplaced: Il y a autre chose dans votre message que je n'ai pas compris. Pouvez-vous reformuler cette partie ?
