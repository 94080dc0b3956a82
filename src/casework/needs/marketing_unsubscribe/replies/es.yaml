need_marketing.unsubscribe: Dejar de recibir publicidad
marketing_stopped: >-
  {% if done[0] %}Ya no estás en nuestra lista de publicidad. Seguirás recibiendo mensajes sobre tus pedidos y tu
  cuenta, y no ha cambiado nada más.{% endif %}
marketing_already_stopped: >-
  Tu dirección ya no está en nuestra lista de publicidad. Si aún te llegan esos correos, ¿quieres que lo revise una
  persona?
will_stop_marketing: Dejar de enviarte correos publicitarios
