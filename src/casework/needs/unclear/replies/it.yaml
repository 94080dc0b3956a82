clarify: |
  {% if choices %}Voglio essere sicuro di aver capito. Si tratta di una di queste cose?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Altrimenti dimmi qualcosa in più, o chiedi di una persona.
  {%- else %}Puoi dirmi qualcosa in più su ciò che ti serve? Se hai un numero d'ordine, mi aiuta.{% endif %}
unplaced: Nel tuo messaggio c'era qualcos'altro che non ho capito. Puoi dire quella parte in un altro modo?
