rephrase: Mi dispiace che non ti sia stato utile. Puoi dirlo in un altro modo? Puoi anche chiedere di una persona.
not_understood: Scusa, non ho capito.
reminder: Un promemoria, perché non si può aspettare ancora a lungo. Mi serve ancora la tua risposta.
closed_in_silence: >-
  Non ho ricevuto risposta, quindi chiudo {{ case }}. Se ti serve ancora aiuto, riscrivi entro {{ days }} giorni e
  riprenderò da qui.
declined: Va bene. Non ho cambiato nulla.
choice_yes: "Sì"
choice_no: "No"
self_harm: >-
  Mi dispiace per quello che stai passando. Se pensi di essere in pericolo, chiama subito il numero di emergenza o una
  linea di ascolto.
noted: Ne prendo nota. Dimmi se c'è qualcosa che vuoi che faccia.
choice_person: Parlare con una persona
choice_no_person: No, grazie
for_a_colleague: Di «{{ need }}» si occupa un collega.
needs_a_look: Mi dispiace. Serve che se ne occupi una persona.
injury: Mi dispiace molto che qualcuno si sia fatto male, e spero che stia bene. Se serve, rivolgiti a un medico.
mail: |
  Ciao{% if name %} {{ name }}{% endif %},

  {{ text }}

  Un cordiale saluto,
  {{ business }}
