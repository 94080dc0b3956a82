need_billing.duplicate_charge: Ho un doppio addebito
split_payment: >-
  {{ order }} è stato pagato in più parti: {{ payments|map(attribute="amount")|map("money")|series }}. Il totale è di
  {{ total|money }}, quindi non è stato addebitato nulla in più.
card_hold: >-
  {% if taken %}Per {{ order }} abbiamo incassato un solo pagamento di {{ taken[0]|money }}.{% else %}Per {{ order }} non abbiamo incassato nulla.{% endif %}
  L'altro importo che vedi, {{ attempt|money }}, è una preautorizzazione temporanea, non un addebito. Si sblocca da
  sola, di solito entro pochi giorni.
failed_attempt: >-
  {% if taken %}Per {{ order }} abbiamo incassato un solo pagamento di {{ taken[0]|money }}.{% else %}Per {{ order }} non abbiamo incassato nulla.{% endif %}
  Un tentativo di pagamento di {{ attempt|money }} non è riuscito e non ha prelevato nulla. Può risultare in sospeso per qualche giorno.
separate_charges: |
  Ho trovato due addebiti distinti, a poca distanza l'uno dall'altro:
  {% for charge in charges %}- {{ charge.total|money }} in data {{ charge.at|date }} per {% if charge.is_order %}l'ordine{% else %}il tuo abbonamento, fattura{% endif %} {{ charge.id }} ({{ charge.goods|series }})
  {% endfor %}Ciascuno è stato addebitato una sola volta. Vuoi che una persona ricontrolli?
one_charge: >-
  {% if taken %}A noi risulta un solo pagamento di {{ taken[0]|money }} per {{ order }}{% else %}A noi non risulta alcun pagamento completato per {{ order }}{% endif %}.
  Dato che tu vedi due addebiti, un collega deve rintracciarli.
overcharged: >-
  Per {{ order }} abbiamo incassato {{ collected|money }}, ma il totale è di {{ total|money }}. Mi dispiace. Un collega
  deve controllare i pagamenti per sistemare la cosa.
confirm_ordered_twice: >-
  Lo stesso ordine ({{ goods|series }}) è stato fatto due volte, come {{ orders|series }}, con un addebito di {{ each|money }} ciascuno.
  Vuoi che annulli {{ order }} e ti rimborsi {{ refund|money }}? L'altro resterebbe valido.
ordered_twice_shipped: >-
  Lo stesso ordine è stato fatto due volte, come {{ orders|series }}, con un addebito di {{ each|money }} ciascuno. Sono già
  partiti entrambi, quindi non posso annullarne uno, ma quando arriva puoi chiedermi un reso. Vuoi che se ne occupi una persona?
duplicate_refunded: >-
  {{ order }} è stato addebitato più di una volta, e mi dispiace.
  {% if promised %}Il rimborso che ti era stato annunciato non è mai stato eseguito.{% elif failed_before %}Un rimborso precedente non ti è arrivato.{% endif %}
  Ora ho rimborsato l'importo in più, {{ done|map(attribute="amount")|map("money")|series }},
  {% if card %}sulla tua carta che termina con {{ card }}{% else %}sul metodo di pagamento che hai usato{% endif %}
  (riferimento {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
