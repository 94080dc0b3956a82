clarify: |
  {% if choices %}Ik wil zeker weten dat ik je goed begrijp. Gaat het om een van deze dingen?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Zo niet, vertel me dan iets meer, of vraag naar een medewerker.
  {%- else %}Kun je iets meer vertellen over wat je nodig hebt? Een bestelnummer helpt, als je dat hebt.{% endif %}
unplaced: Er stond nog iets in je bericht dat ik niet begreep. Kun je dat deel anders zeggen?
