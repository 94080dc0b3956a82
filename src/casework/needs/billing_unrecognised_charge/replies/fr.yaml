need_billing.unrecognised_charge: Un débit que je ne reconnais pas
matched_charge: >-
  Le plus proche sur votre compte est {{ charge.id }} du {{ charge.at|date }} ({{ charge.goods|series }}), pour
  {{ charge.total|money }}. Un spécialiste vérifiera si cela vient bien de vous.
unknown_charge: >-
  Un spécialiste doit retracer ce débit. Si vous pensez que quelqu'un d'autre a votre carte, prévenez votre banque
  dès maintenant.
