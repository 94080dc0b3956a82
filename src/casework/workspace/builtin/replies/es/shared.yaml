too_late: >-
  {% if status == "cancelled" %}El pedido {{ order }} ya está cancelado.{% else %}Lo siento: el pedido {{ order }}
  ya se ha enviado, así que no puedo cancelarlo ni cambiarlo. Puedes preguntarme por una
  devolución{% if status != "delivered" %} cuando llegue{% endif %}.
  {% if tracking|default([]) %}Seguimiento: {{ tracking|series }}.{% endif %}{% endif %} ¿Quieres que lo revise una persona?
change_by_hand: No puedo hacer ese cambio en {{ order }}, así que lo he marcado como urgente para un compañero.
being_packed: >-
  Puede que el pedido {{ order }} ya se esté empaquetando, así que no puedo cambiarlo yo. Lo he marcado como
  urgente para un compañero, que lo consultará con el almacén.
refund_arrival: >-
  {% set to = {"card": "a una tarjeta",
  "wallet": "a un monedero digital",
  "gift_card": "a una tarjeta regalo",
  "instalments": "a un pago a plazos",
  "other": "a este método de pago"} %}
  {% for way in ways %}{% set days = limits.get("refund_business_days" ~ ("" if way == "card" else "_" ~ way)) %}
  {% if way == "gift_card" %}Lo que pagaste con tarjeta regalo vuelve a esa tarjeta regalo.{% endif %}
  {% if way == "instalments" %}Lo que pagaste a plazos se devuelve a través de tu proveedor de pago a plazos, que ajusta tu plan.{% endif %}
  {% if days and ways|length == 1 %}Suele tardar {{ days }} días hábiles en llegarte.
  {% elif days %}Un reembolso {{ to[way] }} suele tardar {{ days }} días hábiles.{% endif %}{% endfor %}
sold_out: >-
  Lo siento, no quedan existencias de {{ item }} en {{ option }}{% if restock %}, y se espera que vuelva el
  {{ restock|date }}{% endif %}. No he cambiado nada. ¿Quieres que lo revise una persona?
