handoff: Una persona del nostro team ha in carico la richiesta come {{ case }}, e ti risponderà entro il giorno {{ respond_by|moment }}.
with_team: >-
  Di {{ case }} si sta occupando una persona del nostro team, e ho aggiunto il tuo messaggio. Ti scriveremo qui.
in_progress: Sto ancora lavorando a {{ case }}, e ti scrivo qui appena ho l'esito.
approval_needed: >-
  {% set refunds = calls|selectattr("tool", "eq", "refund_payment")|list %}
  {%- if refunds %}Ho preparato un rimborso di {{ refunds|map(attribute="amount")|map("money")|series }} per
  {{ refunds[0].bill_id }}. Prima deve approvarlo un collega, quindi il denaro non è ancora partito.
  {%- else %}Ho preparato la modifica. Prima deve approvarla un collega, quindi non è ancora cambiato nulla.{% endif %}
rejected: >-
  Un collega ha esaminato la richiesta e non l'ha approvata. Ti scriverà qui entro il giorno {{ respond_by|moment }}.
denied: >-
  Mi dispiace, non posso farlo. {% if why %}{{ why }}{% elif policy %}{{ policy.text }}{% endif %}
  {% if policy %}(Condizioni {{ policy.document }}, versione {{ policy.version }}, sezione {{ policy.section }}.){% endif %}
  Vuoi che una persona riesamini la richiesta?
outage: >-
  In questo momento non riesco a raggiungere uno dei nostri sistemi, quindi non posso ancora controllare. Ho salvato la
  tua richiesta come {{ case }} e continuo a provare. Se non torna disponibile entro 20 minuti, subentra una persona.
checking: >-
  Ho inviato la richiesta, ma non ho ancora una conferma. Sto controllando cosa è successo, e ti scrivo appena lo
  so. Non serve che tu lo chieda di nuovo.
paused: C'è un'altra modifica ancora in corso. Riprendo la tua richiesta appena è conclusa.
stopped: Non sono riuscito a completare la tua richiesta. {{ why }}
partly_done: >-
  {% for call in done %}{% if call.tool == "cancel_order" %}L'ordine {{ call.order_id }} è annullato.
  {% elif call.tool == "refund_payment" %}È stato emesso un rimborso di {{ call.amount|money }}.
  {% else %}La prima parte della tua richiesta è fatta. {% endif %}{% endfor %}
settled: >-
  {% set call = done[0] %}{% if call.tool == "refund_payment" %}Un aggiornamento su {{ call.bill_id }}: il nostro gestore dei
  pagamenti ha completato il tuo rimborso di {{ call.amount|money }} ({{ call.reference }}). Può volerci ancora un po' prima che tu lo veda.
  {%- else %}Un aggiornamento su {{ case }}: la modifica ora è completata.{% endif %}
failed_later: >-
  {% if call.tool == "refund_payment" %}Mi dispiace: il tuo rimborso di {{ call.amount|money }} ({{ call.reference }}) per {{ call.bill_id }} non è
  andato a buon fine. Questa somma ti spetta ancora.
  {%- else %}Mi dispiace: alla fine la modifica che hai chiesto in {{ case }} non è andata a buon fine.{% endif %}
