how_can_i_help: Hello! I'm {{ business }}'s AI assistant. What can I help you with?
welcome: You're welcome. Write again whenever you need anything.
clarify: |
  {% if choices %}I want to be sure that I understand. Is it one of these?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}If not, tell me a little more, or ask for a person.
  {%- else %}Could you tell me a little more about what you need? An order number helps, if there is one.{% endif %}
rephrase: I'm sorry that didn't help. Could you put it another way? You can also ask for a person.
not_understood: Sorry, I didn't follow that.
reminder: A reminder, since this can't wait much longer. I still need your answer.
closed_in_silence: >-
  I haven't heard back, so I'm closing {{ case }}. If you still need help, write again within {{ days }} days and
  I'll pick it up from here.
declined: All right. I haven't changed anything.

choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_yes: "Yes"
choice_no: "No"
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  Which one do you mean?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}If it's an older one, give me its number.{% endif %}
order_not_found: I can't find that order on your account. Could you check its number?
no_orders: I can't find any orders on your account. Would you like a person to take a look?

cited_answer: |
  {{ passage.text }}

  Source: {{ passage.title }}{% if passage.is_policy %} ({{ passage.document }}, version {{ passage.version }}, section {{ passage.section }}){% endif %} {{ passage.url }}
closest_articles: |
  I'm not sure that I have the answer, but these come closest:
  {% for passage in passages %}- {{ passage.title }} {{ passage.url }}
  {% endfor %}Would you like a person to take a look?
no_guidance: I don't have an approved answer to that, and I don't want to guess.
self_harm: >-
  I'm sorry that you're going through this. If you might be in danger, please call your local emergency number or a
  crisis line now.
