choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  Welke bedoel je?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Is het een oudere, geef me dan het nummer.{% endif %}
order_not_found: Ik kan die bestelling niet vinden in je account. Kun je het nummer controleren?
no_orders: Ik zie geen bestellingen in je account. Wil je dat een medewerker ernaar kijkt?
what_address: >-
  {% if given|default("") %}‘{{ given }}’ is geen volledig adres.{% elif current %}Bestelling {{ order }} gaat naar {{ current }}.{% endif %}
  Wat is het volledige nieuwe adres{% if order %} voor {{ order }}{% endif %}, met huisnummer, postcode en plaats?
which_items: |
  Welk artikel uit {{ order }} bedoel je?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
what_change: Wat wil je wijzigen in bestelling {{ order }} ({{ goods|series }})? Ik kan een maat, kleur of aantal wijzigen, of een artikel verwijderen.
what_instead: |
  Wat wil je in plaats van {{ goods|series }}?{% if not choices|default([]) %} Noem de maat, de kleur of het artikel.{% endif %}
  {% for choice in choices|default([]) %}- {{ choice }}
  {% endfor %}
too_old_to_see: >-
  Ik zie alleen de bestellingen van de laatste {{ days }} dagen, en die van jou is misschien ouder. Een collega kan ze
  allemaal zien.
how_much: Hoeveel wil je terug van {{ order }}? Het maximum is {{ left|money }}.
which_payment: |
  Ik zie geen betaling van dat bedrag in je account. Gaat het om een van deze?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
no_subscription: Ik zie geen lopend abonnement in je account. Wil je dat een medewerker ernaar kijkt?
no_other_plan: Je hebt {{ plan.name }}, en ik zie geen ander abonnement om je naar over te zetten. Wil je dat een medewerker ernaar kijkt?
which_plan: |
  Je hebt nu {{ plan.name }}. Welk abonnement wil je?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
how_many: Hoeveel van de {{ most }} × {{ item }} bedoel je?
choice_everything: Alles
what_period: Voor hoeveel maanden?
what_promotion: Welke code was het?
which_correction: Sorry, ik begreep niet wat er anders moet. Wat zal ik wijzigen?
which_product: |
  Welk product bedoel je?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
