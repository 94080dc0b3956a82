need_billing.invoice_copy: Obter uma fatura ou um recibo
bill: |
  {{ order }}, de {{ at|date }}, soma {{ total|money }}:
  {% for name, amount in lines %}- {{ name }}: {{ amount|money }}
  {% endfor %}{% if discount.amount %}- Desconto: −{{ discount|money }}
  {% endif %}{% if tax.amount %}- Impostos: {{ tax|money }}
  {% endif %}{% if shipping.amount %}- Envio: {{ shipping|money }}
  {% endif %}{% if prorated %}O valor proporcional cobre o resto do período em que o seu plano mudou.
  {% endif %}{% if held %}Há ainda uma retenção temporária de {{ held[0]|money }}, que não é uma cobrança.
  {% endif %}{% if url %}Descarregue a fatura: {{ url }}{% elif copy %}Não posso anexar documentos aqui. Quer que uma pessoa lho envie?{% endif %}
