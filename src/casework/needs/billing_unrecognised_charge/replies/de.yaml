need_billing.unrecognised_charge: Eine unbekannte Abbuchung
matched_charge: >-
  Am ehesten passt in Ihrem Konto {{ charge.id }} vom {{ charge.at|date }} ({{ charge.goods|series }}) über
  {{ charge.total|money }}. Unser Fachteam prüft, ob das wirklich von Ihnen stammt.
unknown_charge: >-
  Unser Fachteam muss dieser Abbuchung nachgehen. Falls jemand anderes Ihre Karte haben könnte, informieren Sie
  jetzt Ihre Bank.
