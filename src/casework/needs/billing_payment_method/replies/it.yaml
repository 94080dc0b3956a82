need_billing.payment_method: Aggiornare la carta o ritentare un pagamento
confirm_retry: >-
  Sulla tua fattura datata {{ invoice.at|date }} restano da pagare {{ invoice.due|money }}. Vuoi che li addebiti ora sul
  metodo di pagamento salvato? {% if others %}Anche una fattura precedente non è pagata, e posso provare dopo con quella.{% endif %}
  {% if link %}Per usare un'altra carta, inseriscila prima qui: {{ link }}{% endif %}
invoice_paid: >-
  {% if done[0] %}Il pagamento è andato a buon fine, e ora la fattura è pagata.{% endif %}
card_link: >-
  {% for invoice in unpaid %}Sulla tua fattura datata {{ invoice.at|date }} restano da pagare {{ invoice.due|money }}.
  {% endfor %}{% if unpaid %}Dimmi quando vuoi che ritenti il pagamento.{% elif retry %}Non trovo fatture da
  pagare sul tuo account.{% endif %} Non inviare i dati della carta in un messaggio. Puoi cambiare il metodo di pagamento
  in questa pagina sicura, a cui accedi con il tuo indirizzo email: {{ link }}
card_by_hand: >-
  Non inviare i dati della carta in un messaggio. Un collega ti aiuterà con il pagamento.
why_card_declined: >-
  Il pagamento è stato rifiutato, quindi la fattura è ancora da pagare.
why_nothing_due: >-
  Su quella fattura non c'è nulla da pagare.
