clarify: |
  {% if choices %}Ich möchte Sie richtig verstehen. Geht es um eines davon?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}Falls nicht, erzählen Sie mir etwas mehr oder fragen Sie nach einem Menschen.{% else %}Können Sie mir etwas genauer sagen, was Sie brauchen? Eine Bestellnummer hilft, falls es eine gibt.{% endif %}
unplaced: Einen Teil Ihrer Nachricht habe ich nicht verstanden. Können Sie ihn anders formulieren?
