need_billing.unrecognised_charge: Uma cobrança que não reconheço
matched_charge: >-
  O mais próximo na sua conta é {{ charge.id }}, de {{ charge.at|date }} ({{ charge.goods|series }}), no valor de
  {{ charge.total|money }}. Um especialista vai verificar se é mesmo seu.
unknown_charge: >-
  Um especialista tem de rastrear essa cobrança. Se acha que outra pessoa tem o seu cartão, avise já o seu banco.
