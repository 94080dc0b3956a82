need_order.damaged: Un artículo dañado o equivocado
damage_noted: >-
  Siento el problema con el pedido {{ order }} ({{ goods|series }}). Un compañero decidirá entre una sustitución y
  un reembolso. Conserva el artículo y su embalaje hasta entonces.
claim_noted: >-
  Siento el problema con el pedido {{ order }} ({{ goods|series }}). Una persona del equipo decidirá qué podemos
  hacer.
confirm_replacement: >-
  Lo siento. ¿Te envío de nuevo {{ goods|series }} del pedido {{ order }}, sin coste{% if address %}, a
  {{ address }}{% endif %}?{% if not lost %} No tienes que devolver nada.{% endif %} Si prefieres un reembolso,
  dímelo.
confirm_claim_refund: >-
  Lo siento. {% if sold_out %}No quedan existencias para sustituirlo. {% endif %}¿Te reembolso {{ amount|money }} por
  {{ goods|series }} del pedido {{ order }}?{% if not lost %} No tienes que devolver nada.{% endif %}
confirm_credit: >-
  Lo siento. ¿Te doy {{ amount|money }} de saldo en la tienda por {{ goods|series }} del pedido {{ order }}?
replacement_sent: >-
  He pedido un reemplazo{% if goods|default([]) %} de {{ goods|series }}{% endif %} para el pedido
  {{ done[0].order_id }}, sin coste (referencia {{ done[0].reference }}).
