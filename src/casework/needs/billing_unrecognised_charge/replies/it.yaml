need_billing.unrecognised_charge: Un addebito che non riconosco
matched_charge: >-
  Sul tuo account, quello che più gli somiglia è {{ charge.id }} in data {{ charge.at|date }} ({{ charge.goods|series }}), di
  {{ charge.total|money }}. Uno specialista verificherà se era davvero tuo.
unknown_charge: Uno specialista deve rintracciare quell'addebito. Se pensi che qualcun altro abbia la tua carta, avvisa subito la banca.
