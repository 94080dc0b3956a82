choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  Quale intendi?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Se è uno più vecchio, dammi il suo numero.{% endif %}
order_not_found: Non trovo quell'ordine sul tuo account. Puoi controllare il numero?
no_orders: Non trovo ordini sul tuo account. Vuoi che se ne occupi una persona?
what_address: >-
  {% if given|default("") %}«{{ given }}» non è un indirizzo completo.{% elif current %}L'ordine {{ order }} è diretto a {{ current }}.{% endif %}
  Qual è il nuovo indirizzo completo{% if order %} per {{ order }}{% endif %}, con numero civico, città e CAP?
which_items: |
  Quale articolo di {{ order }} intendi?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
what_change: Cosa vuoi cambiare nell'ordine {{ order }} ({{ goods|series }})? Posso cambiare taglia, colore o quantità, oppure togliere un articolo.
what_instead: |
  Cosa vorresti al posto di {{ goods|series }}?{% if not choices|default([]) %} Dimmi la taglia, il colore o l'articolo.{% endif %}
  {% for choice in choices|default([]) %}- {{ choice }}
  {% endfor %}
too_old_to_see: >-
  Vedo solo gli ordini degli ultimi {{ days }} giorni, e il tuo potrebbe essere più vecchio. Un collega può vederli
  tutti.
how_much: Quanto vorresti che ti rimborsassi di {{ order }}? Il massimo è {{ left|money }}.
which_payment: |
  Non trovo un pagamento di quell'importo sul tuo account. Si tratta di uno di questi?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
no_subscription: Non trovo abbonamenti attivi sul tuo account. Vuoi che se ne occupi una persona?
no_other_plan: Il tuo piano è {{ plan.name }}, e non ne trovo un altro a cui farti passare. Vuoi che se ne occupi una persona?
which_plan: |
  Il tuo piano è {{ plan.name }}. Quale piano vorresti?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
how_many: Hai {{ most }} × {{ item }}. Quanti pezzi intendi?
choice_everything: Tutto
what_period: Per quanti mesi?
what_promotion: Qual era il codice?
which_correction: Scusa, non ho capito cosa deve essere diverso. Cosa devo cambiare?
which_product: |
  Quale prodotto intendi?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
