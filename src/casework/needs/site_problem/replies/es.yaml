need_site.problem: Un problema con la web
what_fault: >-
  Lo siento. Para encontrar el fallo: ¿en qué página fue, qué dispositivo y navegador o aplicación usabas, y qué decía el mensaje de error, si lo hubo?
fault_passed_on: >-
  Gracias. He trasladado esos detalles.
