need_billing.unrecognised_charge: Een afschrijving die ik niet herken
matched_charge: >-
  In je account lijkt {{ charge.id }} van {{ charge.at|date }} ({{ charge.goods|series }}) er het meest op, voor
  {{ charge.total|money }}. Een specialist gaat na of die echt van jou was.
unknown_charge: Een specialist moet die afschrijving uitzoeken. Denk je dat iemand anders je kaart heeft, meld dat dan nu bij je bank.
