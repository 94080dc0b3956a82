need_billing.payment_method: Actualizar mi tarjeta o reintentar un pago
confirm_retry: >-
  Tu factura del {{ invoice.at|date }} tiene {{ invoice.due|money }} sin pagar. ¿Lo cobro ahora con el método de pago
  guardado? {% if others %}También hay una factura anterior sin pagar, que puedo intentar después.{% endif %}
  {% if link %}Para usar otra tarjeta, introdúcela antes aquí: {{ link }}{% endif %}
invoice_paid: >-
  {% if done[0] %}El pago se ha realizado y esa factura ya está pagada.{% endif %}
card_link: >-
  {% for invoice in unpaid %}Tu factura del {{ invoice.at|date }} tiene {{ invoice.due|money }} sin pagar.
  {% endfor %}{% if unpaid %}Dime cuándo quieres que reintente el pago.{% elif retry %}No encuentro ninguna factura
  sin pagar en tu cuenta.{% endif %} No envíes los datos de tu tarjeta en un mensaje. Puedes cambiar el método de
  pago en esta página segura, a la que entras con tu correo: {{ link }}
card_by_hand: >-
  No envíes los datos de tu tarjeta en un mensaje. Alguien del equipo te ayudará con el pago.
why_card_declined: >-
  El pago fue rechazado, así que la factura sigue sin pagar.
why_nothing_due: >-
  No hay nada pendiente en esa factura.
