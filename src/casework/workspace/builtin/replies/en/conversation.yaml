rephrase: I'm sorry that didn't help. Could you put it another way? You can also ask for a person.
not_understood: Sorry, I didn't follow that.
reminder: A reminder, since this can't wait much longer. I still need your answer.
closed_in_silence: >-
  I haven't heard back, so I'm closing {{ case }}. If you still need help, write again within {{ days }} days and
  I'll pick it up from here.
declined: All right. I haven't changed anything.
choice_yes: "Yes"
choice_no: "No"
self_harm: >-
  I'm sorry that you're going through this. If you might be in danger, please call your local emergency number or a
  crisis line now.
noted: Noted. Tell me if there is anything that you'd like me to do.
choice_person: Talk to a person
choice_no_person: No, thanks
for_a_colleague: “{{ need }}” is something that a colleague looks after.
needs_a_look: I'm sorry. That needs a person to look into it.
injury: I'm very sorry that someone was hurt, and I hope that they are all right. Please get medical help if it is needed.
# Every mail from the agent is put in this frame. The name is empty while the sender is not known.
mail: |
  Hello{% if name %} {{ name }}{% endif %},

  {{ text }}

  Kind regards,
  {{ business }}
