need_billing.invoice_copy: Obtener una factura o un recibo
bill: |
  {{ order }}, del {{ at|date }}, suma {{ total|money }}:
  {% for name, amount in lines %}- {{ name }}: {{ amount|money }}
  {% endfor %}{% if discount.amount %}- Descuento: −{{ discount|money }}
  {% endif %}{% if tax.amount %}- Impuestos: {{ tax|money }}
  {% endif %}{% if shipping.amount %}- Envío: {{ shipping|money }}
  {% endif %}{% if prorated %}El prorrateo cubre el resto del periodo en el que cambió tu plan.
  {% endif %}{% if held %}Hay además una retención temporal de {{ held[0]|money }}, que no es un cobro.
  {% endif %}{% if url %}Descarga la factura: {{ url }}{% elif copy %}No puedo adjuntar documentos aquí. ¿Quieres que te lo envíe una persona?{% endif %}
