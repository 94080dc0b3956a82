clarify: |
  {% if choices %}Quiero asegurarme de entenderte. ¿Es alguna de estas opciones?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Si no, cuéntame un poco más o pide hablar con una persona.{% else %}¿Puedes contarme un poco más sobre lo que necesitas? Si tienes un número de pedido, me ayudará.{% endif %}
unplaced: Hay otra cosa en tu mensaje que no he entendido. ¿Puedes decirme esa parte de otra forma?
