clarify: |
  {% if choices %}I want to be sure that I understand. Is it one of these?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}If not, tell me a little more, or ask for a person.
  {%- else %}Could you tell me a little more about what you need? An order number helps, if there is one.{% endif %}
unplaced: There was something else in your message that I didn't follow. Could you put that part another way?
