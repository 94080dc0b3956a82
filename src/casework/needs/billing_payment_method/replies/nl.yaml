need_billing.payment_method: Mijn kaart wijzigen of opnieuw betalen
confirm_retry: >-
  Op je factuur van {{ invoice.at|date }} staat nog {{ invoice.due|money }} open. Zal ik dat nu afschrijven via je
  opgeslagen betaalmethode? {% if others %}Er staat ook een oudere factuur open, en die kan ik daarna proberen.{% endif %}
  {% if link %}Voor een andere kaart vul je die eerst hier in: {{ link }}{% endif %}
invoice_paid: >-
  {% if done[0] %}De betaling is gelukt, en die factuur is nu betaald.{% endif %}
card_link: >-
  {% for invoice in unpaid %}Op je factuur van {{ invoice.at|date }} staat nog {{ invoice.due|money }} open.
  {% endfor %}{% if unpaid %}Laat me weten wanneer ik de betaling opnieuw mag proberen.{% elif retry %}Ik zie geen openstaande
  factuur in je account.{% endif %} Stuur geen kaartgegevens in een bericht. Je kunt je betaalmethode wijzigen
  op deze beveiligde pagina, waar je inlogt met je e-mailadres: {{ link }}
card_by_hand: >-
  Stuur geen kaartgegevens in een bericht. Een collega helpt je met je betaling.
why_card_declined: >-
  De betaling is geweigerd, dus de factuur staat nog open.
why_nothing_due: >-
  Op die factuur staat niets open.
