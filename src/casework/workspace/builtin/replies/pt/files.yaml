what_photo: >-
  {% if again %}Ainda não tenho uma foto que possa usar. Anexe uma quando puder, ou diga-me se não puder.
  {%- else %}Pode enviar uma foto? Anexe-a à sua resposta e eu continuo. Se não puder, diga-me, e alguém da equipe vai ajudar.{% endif %}
choice_no_photo: Não consigo enviar uma foto
without_a_photo: Tudo bem. Alguém da equipe vai analisar isso sem foto.
why_photo_missing: Para isso, precisamos de uma foto.
file_received: Obrigado, recebi o seu arquivo.
about_the_file: Obrigado, recebi o seu arquivo. Como posso ajudar?
