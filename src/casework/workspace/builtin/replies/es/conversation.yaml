how_can_i_help: ¡Hola! Soy el asistente de IA de {{ business }}. ¿En qué puedo ayudarle?
welcome: De nada. Escríbanos cuando lo necesite.
clarify: |
  {% if choices %}Quiero asegurarme de entenderle. ¿Es alguna de estas opciones?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Si no, cuénteme un poco más o pida hablar con una persona.{% else %}¿Puede contarme un poco más sobre lo que necesita? Si tiene un número de pedido, me ayudará.{% endif %}
rephrase: >-
  Siento que no le haya servido. ¿Puede decírmelo de otra forma? También puede pedir hablar con una persona.
not_understood: Perdone, no le he entendido.
reminder: Un recordatorio, porque esto no puede esperar mucho más. Sigo necesitando su respuesta.
closed_in_silence: >-
  Como no he tenido respuesta, cierro {{ case }}. Si aún necesita ayuda, escriba en un plazo de {{ days }} días y lo
  retomaré desde aquí.
declined: De acuerdo. No he cambiado nada.
choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_yes: Sí
choice_no: "No"
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  ¿A cuál se refiere?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Si es uno anterior, dígame su número.{% endif %}
order_not_found: No encuentro ese pedido en su cuenta. ¿Puede comprobar el número?
no_orders: No encuentro ningún pedido en su cuenta. ¿Quiere que lo revise una persona?
cited_answer: |
  {{ passage.text }}

  Fuente: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, versión {{ passage.version }}, apartado {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  No sé si tengo la respuesta, pero esto es lo más parecido:
  {% for passage in passages %}- {{ passage.title }} {{ passage.url }}
  {% endfor %}¿Quiere que lo revise una persona?
no_guidance: No tengo una respuesta aprobada para eso, y no quiero hacer suposiciones.
self_harm: >-
  Siento que esté pasando por esto. Si puede estar en peligro, llame ahora al número de emergencias o a una línea de
  ayuda en crisis.
