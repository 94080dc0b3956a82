what_photo: >-
  {% if again %}Todavía no tengo una foto que pueda usar. Adjunta una cuando puedas, o dime si no puedes.
  {%- else %}¿Puedes enviar una foto? Adjúntala a tu respuesta y seguiré con tu solicitud. Si no puedes, dímelo y te ayudará alguien del equipo.{% endif %}
choice_no_photo: No puedo enviar una foto
without_a_photo: No pasa nada. Alguien del equipo lo revisará sin foto.
why_photo_missing: Para esto necesitamos una foto.
file_received: Gracias, he recibido tu archivo.
about_the_file: Gracias, he recibido tu archivo. ¿En qué puedo ayudarte?
