need_refund.status: Consultar um reembolso
refund_status: >-
  {% for refund in refunds %}Um reembolso de {{ refund.amount|money }} por {{ order }} foi emitido em
  {{ refund.at|date }}, e {% if refund.status == "pending" %}ainda está a caminho{% else %}o nosso
  prestador de pagamentos dá-o como concluído{% endif %}. {% endfor %}
  {{ arrival|default("") }} Quer que uma pessoa veja o caso?
refund_failed: >-
  Lamento: o reembolso de {{ refund.amount|money }} por {{ order }}, enviado em {{ refund.at|date }}, falhou antes
  de chegar. Continuamos a dever-lhe esse valor.
no_refund: >-
  {% if promised %}Vejo que lhe foi anunciado um reembolso por {{ order }}, mas os nossos registos de pagamento não
  mostram nenhum. Peço desculpa.{% else %}Os nossos registos de pagamento ainda não mostram nenhum reembolso por
  {{ order }}.{% endif %}
