need_order.late: Un indennizzo per un ordine in ritardo
credit_issued: >-
  {% if late|default(false) %}Mi dispiace per il ritardo. {% endif %}Ti ho dato {{ done[0].amount|money }} di
  credito da spendere in negozio per l'ordine {{ done[0].order_id }} (riferimento {{ done[0].reference }}).
already_credited: >-
  Hai già ricevuto {{ amount|money }} di credito per l'ordine {{ order }}, e lo diamo una sola volta per ordine.
  Vuoi che se ne occupi una persona?
