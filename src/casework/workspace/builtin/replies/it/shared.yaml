too_late: >-
  {% if status == "cancelled" %}L'ordine {{ order }} è già annullato.
  {%- else %}Mi dispiace: l'ordine {{ order }} è già stato spedito, quindi non posso più annullarlo né modificarlo.
  Puoi chiedermi un reso{% if status != "delivered" %} quando arriva{% endif %}.
  {% if tracking|default([]) %}Tracciamento: {{ tracking|series }}.{% endif %}{% endif %}
  Vuoi che se ne occupi una persona?
change_by_hand: Non posso fare io questa modifica a {{ order }}, quindi l'ho segnalata come urgente a un collega.
being_packed: >-
  L'ordine {{ order }} potrebbe essere già in fase di imballaggio, quindi non posso modificarlo io. L'ho segnalato come
  urgente a un collega, che sentirà il magazzino.
refund_arrival: >-
  {% set to = {"card": "su una carta",
  "wallet": "su un portafoglio digitale",
  "gift_card": "su una carta regalo",
  "instalments": "su un pagamento a rate",
  "other": "su questo metodo di pagamento"} %}
  {% for way in ways %}{% set days = limits.get("refund_business_days" ~ ("" if way == "card" else "_" ~ way)) %}
  {% if way == "gift_card" %}Quanto hai pagato con una carta regalo torna su quella carta regalo.{% endif %}
  {% if way == "instalments" %}Quanto hai pagato a rate torna tramite il gestore delle rate, che adegua il tuo piano.{% endif %}
  {% if days and ways|length == 1 %}Di solito arriva in {{ days }} giorni lavorativi.
  {% elif days %}Un rimborso {{ to[way] }} di solito richiede {{ days }} giorni lavorativi.{% endif %}{% endfor %}
sold_out: >-
  Mi dispiace, {{ item }} nella variante {{ option }} non è disponibile{% if restock %}, e dovrebbe tornare in data {{ restock|date }}{% endif %}.
  Non ho cambiato nulla. Vuoi che se ne occupi una persona?
