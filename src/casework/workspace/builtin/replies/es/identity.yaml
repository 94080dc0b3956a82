what_email: >-
  Antes de consultar una cuenta, necesito saber que es tuya. ¿Qué dirección de correo figura en la cuenta o en el
  pedido? Si fue un regalo o no puedes abrir ese buzón, pide hablar con una persona.
what_code: >-
  Si {{ address }} corresponde a una cuenta o a un pedido, he enviado allí un código de seis cifras. Escríbelo aquí en
  los próximos 10 minutos y continúo. Si no llega, revisa la dirección o pide hablar con una persona.
wrong_code: Ese código no es correcto. {% if tries == 1 %}Te queda un intento{% else %}Te quedan {{ tries }} intentos{% endif %}.
link_sent: >-
  Antes de continuar, necesito saber que esta solicitud es tuya. Si {{ address }} corresponde a una cuenta o a un
  pedido, he enviado allí un enlace. Pulsa el botón de esa página y continúo.
confirm_by_link: Para decir que sí, usa el enlace que te he enviado en otro correo.
step_up_subject: Confirma tu solicitud a {{ business }}
code_mail: |
  Tu código para el chat de ayuda de {{ business }} es {{ code }}. Vale durante 10 minutos.

  Escríbelo solo en un chat que hayas abierto tú. Si no lo has pedido, puedes ignorar este correo.
link_mail: |
  He recibido una solicitud de ayuda a tu nombre. Para leerla y confirmarla, abre este enlace en las próximas 24 horas:

  {{ link }}

  Si no has escrito a {{ business }}, puedes ignorar este correo. No haré nada sin tu confirmación.
link_ask: Confirma esta solicitud solo si es tuya.
link_button: Confirmar esta solicitud
link_done: Gracias. Sigo con tu solicitud y te responderé por correo.
asked_elsewhere: Lo he añadido a {{ case }}. Tienes una pregunta pendiente en el chat; por favor, respóndela allí.
still_to_prove: >-
  {% if asked == "what_email" %}Aún necesito la dirección de correo que figura en la cuenta o en el
  pedido.{% elif asked == "what_code" %}Escribe aquí el código cuando lo tengas y continúo. También puedo enviártelo
  de nuevo.{% else %}Abre el enlace que te he enviado, pulsa el botón y continúo. También puedo enviártelo de
  nuevo.{% endif %}
confirm_by_mail: |
  Para seguir adelante, responde «sí» a este correo en las próximas 24 horas o pulsa el botón de esta página:

  {{ link }}

  Si no lo has pedido, puedes ignorar este correo.
confirm_calls: |
  Esto es lo que haría:
  {% for line in lines %}- {{ line }}
  {% endfor %}¿Sigo adelante?
will_refund_payment: "Reembolsar {{ amount|money }} de {{ bill_id }} al medio con el que pagaste"
will_update_profile: "Cambiar el nombre de tu cuenta a «{{ name }}»"
will_issue_credit: "Darte {{ amount|money }} de saldo en la tienda por {{ order_id }}"
