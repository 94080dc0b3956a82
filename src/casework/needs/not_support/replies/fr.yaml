not_for_support: >-
  Ce chat sert à vous aider pour les commandes et les comptes {{ business }}. Si c'est votre cas, dites-moi ce qui
  s'est passé.
