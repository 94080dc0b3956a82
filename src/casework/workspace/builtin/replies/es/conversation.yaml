rephrase: >-
  Siento que no te haya servido. ¿Puedes decírmelo de otra forma? También puedes pedir hablar con una persona.
not_understood: Perdona, no te he entendido.
reminder: Un recordatorio, porque esto no puede esperar mucho más. Sigo necesitando tu respuesta.
closed_in_silence: >-
  Como no he tenido respuesta, cierro {{ case }}. Si aún necesitas ayuda, escríbeme en un plazo de {{ days }} días y lo
  retomaré desde aquí.
declined: De acuerdo. No he cambiado nada.
choice_yes: Sí
choice_no: "No"
self_harm: >-
  Siento que estés pasando por esto. Si puedes estar en peligro, llama ahora al número de emergencias o a una línea de
  ayuda en crisis.
noted: Tomo nota. Dime si quieres que haga algo.
choice_person: Hablar con una persona
choice_no_person: No, gracias
for_a_colleague: De «{{ need }}» se encarga un compañero.
needs_a_look: Lo siento. Eso tiene que revisarlo una persona.
injury: >-
  Siento mucho que alguien se haya hecho daño, y espero que esté bien. Si hace falta, busca atención médica, por
  favor.
mail: |
  Hola{% if name %}, {{ name }}{% endif %}:

  {{ text }}

  Un saludo,
  {{ business }}
