need_billing.explain_charge: Entender uma cobrança
invoice_lines: >-
  {% for line in lines %}O valor de {{ line.amount|money }} na sua fatura de {{ invoice.at|date }} refere-se a
  «{{ line.description }}».{% if line.proration %} É um valor proporcional: o seu plano mudou a meio do período de
  faturação, e cobre a diferença no resto desse período.{% endif %} {% endfor %}
charge_not_found: Esse valor não corresponde a nenhum pedido ou fatura, e não quero adivinhar.
