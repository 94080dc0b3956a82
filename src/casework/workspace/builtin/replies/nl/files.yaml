what_photo: >-
  {% if again %}Ik heb nog geen foto die ik kan gebruiken. Voeg er een toe zodra het kan, of laat het me weten als dat niet lukt.
  {%- else %}Kun je er een foto van sturen? Voeg die bij je antwoord, dan ga ik verder. Lukt dat niet, laat het me dan weten, dan helpt een collega je.{% endif %}
choice_no_photo: Ik kan geen foto sturen
without_a_photo: Geen probleem. Een collega bekijkt dit zonder foto.
why_photo_missing: Hiervoor hebben we een foto nodig.
file_received: Dank je, ik heb je bestand ontvangen.
about_the_file: Dank je, ik heb je bestand ontvangen. Waarmee kan ik je helpen?
