rephrase: Désolé que cela ne vous ait pas aidé. Pouvez-vous reformuler ? Vous pouvez aussi demander une personne.
not_understood: Désolé, je n'ai pas compris.
reminder: Un rappel, car cela ne peut plus beaucoup attendre. Il me faut toujours votre réponse.
closed_in_silence: >-
  Sans réponse de votre part, je clos {{ case }}. Si vous avez encore besoin d'aide, écrivez dans les {{ days }}
  jours et je reprendrai d'ici.
declined: Entendu. Je n'ai rien modifié.
choice_yes: Oui
choice_no: Non
self_harm: >-
  Je suis désolé que vous traversiez cela. Si vous êtes peut-être en danger, appelez dès maintenant le numéro
  d'urgence ou une ligne d'écoute.
noted: C'est noté. Dites-moi si je peux faire quelque chose pour vous.
choice_person: Parler à quelqu'un
choice_no_person: Non, merci
for_a_colleague: Pour « {{ need }} », c'est un collègue qui s'en occupe.
needs_a_look: J'en suis désolé. Il faut qu'une personne regarde cela.
injury: >-
  Je suis vraiment désolé qu'une personne ait été blessée, et j'espère qu'elle va bien. Consultez un médecin si
  nécessaire.
mail: |
  Bonjour{% if name %} {{ name }}{% endif %},

  {{ text }}

  Cordialement,
  {{ business }}
