need_billing.duplicate_charge: Er is dubbel afgeschreven
split_payment: >-
  {{ order }} is in delen betaald: {{ payments|map(attribute="amount")|map("money")|series }}. Het totaal is
  {{ total|money }}, dus er is niets te veel afgeschreven.
card_hold: >-
  {% if taken %}We hebben voor {{ order }} één betaling van {{ taken[0]|money }} afgeschreven.{% else %}We hebben voor {{ order }} niets afgeschreven.{% endif %}
  De {{ attempt|money }} die je ook ziet, is een tijdelijke reservering en geen afschrijving. Die vervalt
  vanzelf, meestal binnen een paar dagen.
failed_attempt: >-
  {% if taken %}We hebben voor {{ order }} één betaling van {{ taken[0]|money }} afgeschreven.{% else %}We hebben voor {{ order }} niets afgeschreven.{% endif %}
  Een poging om {{ attempt|money }} te betalen is mislukt, en daarbij is niets afgeschreven. Die kan nog een paar dagen als openstaand te zien zijn.
separate_charges: |
  Ik zie twee aparte afschrijvingen kort na elkaar:
  {% for charge in charges %}- {{ charge.total|money }} op {{ charge.at|date }} voor {% if charge.is_order %}bestelling{% else %}je abonnement, factuur{% endif %} {{ charge.id }} ({{ charge.goods|series }})
  {% endfor %}Ze zijn elk één keer afgeschreven. Wil je dat een medewerker er nog eens naar kijkt?
one_charge: >-
  {% if taken %}Volgens onze gegevens is er voor {{ order }} één betaling van {{ taken[0]|money }}{% else %}Volgens onze gegevens is er voor {{ order }} geen voltooide betaling{% endif %}.
  Omdat jij twee afschrijvingen ziet, moet een collega dat uitzoeken.
overcharged: >-
  We hebben voor {{ order }} {{ collected|money }} afgeschreven, terwijl het totaal {{ total|money }} is. Dat spijt me. Een collega
  moet de betalingen nakijken om dat recht te zetten.
confirm_ordered_twice: >-
  Dezelfde bestelling ({{ goods|series }}) is twee keer geplaatst, als {{ orders|series }}, en voor elk is {{ each|money }} afgeschreven.
  Zal ik {{ order }} annuleren en {{ refund|money }} terugbetalen? De andere blijft dan staan.
ordered_twice_shipped: >-
  Dezelfde bestelling is twee keer geplaatst, als {{ orders|series }}, en voor elk is {{ each|money }} afgeschreven. Ze zijn allebei al verzonden,
  dus ik kan er geen meer annuleren, maar na ontvangst kun je me om een retour vragen. Wil je dat een medewerker ernaar kijkt?
duplicate_refunded: >-
  {{ order }} is meer dan één keer afgeschreven, en dat spijt me.
  {% if promised %}De terugbetaling die je eerder is toegezegd, is nooit uitgevoerd.{% elif failed_before %}Een eerdere terugbetaling is niet bij je aangekomen.{% endif %}
  Ik heb de te veel betaalde {{ done|map(attribute="amount")|map("money")|series }} nu terugbetaald
  {% if card %}op je kaart die eindigt op {{ card }}{% else %}via je oorspronkelijke betaalmethode{% endif %}
  (kenmerk {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
