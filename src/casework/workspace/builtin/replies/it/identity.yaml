what_email: >-
  Prima di guardare un account, devo sapere che è tuo. Qual è l'indirizzo email dell'account o dell'ordine?
  Se era un regalo, o non puoi aprire quella casella, chiedi di una persona.
what_code: >-
  Se {{ address }} corrisponde a un account o a un ordine, gli ho inviato un codice di sei cifre. Scrivilo qui entro 10
  minuti e vado avanti. Se non arriva nulla, controlla l'indirizzo o chiedi di una persona.
wrong_code: Il codice non è corretto. Puoi provare {% if tries == 1 %}ancora una volta{% else %}altre {{ tries }} volte{% endif %}.
link_sent: >-
  Prima di continuare, devo sapere che questa richiesta è tua. Se {{ address }} corrisponde a un account o a un ordine,
  gli ho inviato un link. Premi il pulsante in quella pagina e vado avanti.
confirm_by_link: Per dire di sì, usa il link che ti ho inviato in un'email a parte.
step_up_subject: Conferma la tua richiesta a {{ business }}
code_mail: |
  Il tuo codice per la chat di assistenza di {{ business }} è {{ code }}. Vale 10 minuti.

  Scrivilo solo in una chat che hai aperto tu. Se non l'hai richiesto, puoi ignorare questa email.
link_mail: |
  Abbiamo una richiesta di assistenza a tuo nome. Per leggerla e confermarla, apri questo link entro 24 ore:

  {{ link }}

  Se non hai scritto a {{ business }}, puoi ignorare questa email. Senza la tua conferma non succede nulla.
link_ask: Conferma questa richiesta solo se è tua.
link_button: Conferma la richiesta
link_done: Grazie. Andiamo avanti con la tua richiesta, e ti risponderemo per email.
asked_elsewhere: L'ho aggiunto a {{ case }}. In chat c'è una mia domanda che ti aspetta, quindi rispondi lì.
still_to_prove: >-
  {% if asked == "what_email" %}Mi serve ancora l'indirizzo email dell'account o dell'ordine.
  {%- elif asked == "what_code" %}Scrivi qui il codice quando lo ricevi, e vado avanti. Posso anche inviarlo di nuovo.
  {%- else %}Apri il link che ti ho inviato e premi il pulsante, e vado avanti. Posso anche inviarlo di nuovo.{% endif %}
confirm_by_mail: |
  Per procedere, rispondi «sì» a questa email entro 24 ore, oppure premi il pulsante in questa pagina:

  {{ link }}

  Se non l'hai chiesto tu, puoi ignorare questa email.
confirm_calls: |
  Ecco cosa farei:
  {% for line in lines %}- {{ line }}
  {% endfor %}Procedo?
will_refund_payment: "Rimborsare {{ amount|money }} per {{ bill_id }} sul metodo di pagamento che hai usato"
will_update_profile: "Cambiare il nome sul tuo account in «{{ name }}»"
will_issue_credit: "Darti {{ amount|money }} di credito da spendere in negozio per {{ order_id }}"
