not_for_support: >-
  Este chat es para ayudarte con pedidos y cuentas de {{ business }}. Si es lo que necesitas, cuéntame qué ha pasado.
