what_email: >-
  Voordat ik in een account kijk, moet ik weten dat het van jou is. Welk e-mailadres hoort bij het account of de bestelling?
  Was het een cadeau, of kun je niet bij die mailbox, vraag dan naar een medewerker.
what_code: >-
  Als {{ address }} bij een account of bestelling hoort, heb ik er een code van zes cijfers naartoe gestuurd. Typ die hier binnen
  10 minuten, dan ga ik verder. Komt er niets, controleer dan het adres of vraag naar een medewerker.
wrong_code: Die code klopt niet. Je kunt het nog {% if tries == 1 %}één{% else %}{{ tries }}{% endif %} keer proberen.
link_sent: >-
  Voordat ik verderga, moet ik weten dat dit verzoek van jou is. Als {{ address }} bij een account of bestelling hoort,
  heb ik er een link naartoe gestuurd. Druk op de knop op die pagina, dan ga ik verder.
confirm_by_link: Gebruik de link die ik je in een aparte mail heb gestuurd om ja te zeggen.
step_up_subject: Bevestig je verzoek aan {{ business }}
code_mail: |
  Je code voor de chat van de klantenservice van {{ business }} is {{ code }}. Hij is 10 minuten geldig.

  Typ hem alleen in een chat die je zelf hebt geopend. Heb je er niet om gevraagd, dan kun je deze mail negeren.
link_mail: |
  We hebben een verzoek op jouw naam ontvangen. Open binnen 24 uur deze link om het te lezen en te bevestigen:

  {{ link }}

  Heb je {{ business }} niet geschreven, dan kun je deze mail negeren. Zonder jouw bevestiging gebeurt er niets.
link_ask: Bevestig dit verzoek alleen als het van jou is.
link_button: Dit verzoek bevestigen
link_done: Dank je. We gaan verder met je verzoek, en antwoorden per mail.
asked_elsewhere: Ik heb dit aan {{ case }} toegevoegd. In de chat staat een vraag voor je klaar, dus beantwoord die daar.
still_to_prove: >-
  {% if asked == "what_email" %}Ik heb nog het e-mailadres nodig dat bij het account of de bestelling hoort.
  {%- elif asked == "what_code" %}Typ de code hier zodra je hem hebt, dan ga ik verder. Ik kan hem ook opnieuw sturen.
  {%- else %}Open de link die ik heb gestuurd en druk op de knop, dan ga ik verder. Ik kan hem ook opnieuw sturen.{% endif %}
confirm_by_mail: |
  Wil je doorgaan, antwoord dan binnen 24 uur met ‘ja’ op deze mail, of druk op de knop op deze pagina:

  {{ link }}

  Heb je hier niet om gevraagd, dan kun je deze mail negeren.
confirm_calls: |
  Dit zou ik doen:
  {% for line in lines %}- {{ line }}
  {% endfor %}Zal ik dat doen?
will_refund_payment: "{{ amount|money }} voor {{ bill_id }} terugbetalen via je oorspronkelijke betaalmethode"
will_update_profile: "De naam in je account wijzigen in ‘{{ name }}’"
will_issue_credit: "Je {{ amount|money }} winkeltegoed geven voor {{ order_id }}"
