choice: "{{ value }}{% if name %} · {{ name }}{% endif %}{% if amount %} · {{ amount|money }}{% endif %}"
choice_name: "{{ name }}{% if amount %} · {{ amount|money }}{% endif %}"
which_order: |
  Welche meinen Sie?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}{% if more %}Falls es eine ältere ist, nennen Sie mir die Nummer.{% endif %}
order_not_found: Diese Bestellung finde ich in Ihrem Konto nicht. Können Sie die Nummer prüfen?
no_orders: In Ihrem Konto finde ich keine Bestellungen. Soll sich das jemand aus unserem Team ansehen?
what_address: >-
  {% if given|default("") %}„{{ given }}“ ist keine vollständige Adresse.{% elif current %}Bestellung {{ order }} geht
  an {{ current }}.{% endif %} Wie lautet die vollständige neue Adresse{% if order %} für {{ order }}{% endif %}, mit
  Hausnummer, Postleitzahl und Ort?
which_items: |
  Welchen Artikel aus {{ order }} meinen Sie?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
what_change: >-
  Was möchten Sie an Bestellung {{ order }} ({{ goods|series }}) ändern? Ich kann Größe, Farbe oder Menge ändern
  oder einen Artikel entfernen.
what_instead: |
  Was möchten Sie statt {{ goods|series }}?{% if not choices|default([]) %} Nennen Sie mir Größe, Farbe oder Artikel.{% endif %}
  {% for choice in choices|default([]) %}- {{ choice }}
  {% endfor %}
too_old_to_see: >-
  Ich sehe nur die Bestellungen der letzten {{ days }} Tage, und Ihre ist vielleicht älter. Unser Team kann alle
  sehen.
how_much: Welchen Betrag von {{ order }} möchten Sie zurück? Möglich sind höchstens {{ left|money }}.
which_payment: |
  Eine Zahlung über diesen Betrag finde ich in Ihrem Konto nicht. Geht es um eine davon?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
no_subscription: In Ihrem Konto finde ich kein aktives Abo. Soll sich das jemand aus unserem Team ansehen?
no_other_plan: >-
  Sie haben den Tarif {{ plan.name }}, und ich finde keinen anderen für Sie. Soll sich das jemand aus unserem Team
  ansehen?
which_plan: |
  Sie haben den Tarif {{ plan.name }}. Welchen möchten Sie?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
how_many: Wie viele der {{ most }} × {{ item }} meinen Sie?
choice_everything: Alles
what_period: Für wie viele Monate?
what_promotion: Welcher Code war es?
which_correction: Entschuldigung, ich habe nicht verstanden, was anders sein soll. Was soll ich ändern?
which_product: |
  Welches Produkt meinen Sie?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
