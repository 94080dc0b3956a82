need_billing.explain_charge: Entender un cargo
invoice_lines: >-
  {% for line in lines %}El importe de {{ line.amount|money }} de tu factura del {{ invoice.at|date }} corresponde a
  «{{ line.description }}».{% if line.proration %} Es un prorrateo: tu plan cambió a mitad del periodo de
  facturación, y cubre la diferencia del resto de ese periodo.{% endif %} {% endfor %}
charge_not_found: Ese importe no coincide con ningún pedido ni factura, y no quiero hacer suposiciones.
