what_photo: >-
  {% if again %}Je n'ai pas encore de photo utilisable. Joignez-en une dès que possible, ou dites-moi si vous ne le pouvez pas.
  {%- else %}Pouvez-vous en envoyer une photo ? Joignez-la à votre réponse et je poursuivrai. Si ce n'est pas possible, dites-le-moi et un membre de l'équipe vous aidera.{% endif %}
choice_no_photo: Je ne peux pas envoyer de photo
without_a_photo: Ce n'est pas grave. Un membre de l'équipe examinera votre demande sans photo.
why_photo_missing: Il nous faut une photo pour cela.
file_received: Merci, j'ai bien reçu votre fichier.
about_the_file: Merci, j'ai bien reçu votre fichier. Comment puis-je vous aider ?
