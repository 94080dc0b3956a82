what_photo: >-
  {% if again %}Non ho ancora una foto che possa usare. Allegane una quando puoi, oppure dimmi se non puoi.
  {%- else %}Puoi inviare una foto? Allegala alla tua risposta e andrò avanti. Se non puoi, dimmelo e ti aiuterà un collega.{% endif %}
choice_no_photo: Non posso inviare una foto
without_a_photo: Nessun problema. Un collega se ne occuperà senza foto.
why_photo_missing: Per questo ci serve una foto.
file_received: Grazie, ho ricevuto il tuo file.
about_the_file: Grazie, ho ricevuto il tuo file. Come posso aiutarti?
