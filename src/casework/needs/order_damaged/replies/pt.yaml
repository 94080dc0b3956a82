need_order.damaged: Um artigo danificado ou errado
damage_noted: >-
  Lamento o problema com o pedido {{ order }} ({{ goods|series }}). Um colega vai decidir entre uma substituição e
  um reembolso. Guarde o artigo e a embalagem até lá.
claim_noted: >-
  Lamento o problema com o pedido {{ order }} ({{ goods|series }}). Um colega vai decidir o que podemos
  fazer.
confirm_replacement: >-
  Lamento. Envio de novo {{ goods|series }} do pedido {{ order }}, sem custo{% if address %}, para
  {{ address }}{% endif %}?{% if not lost %} Não precisa de devolver nada.{% endif %} Se preferir um reembolso, é só
  dizer.
confirm_claim_refund: >-
  Lamento. {% if sold_out %}Não há stock para a substituição. {% endif %}Reembolso {{ amount|money }} por
  {{ goods|series }} do pedido {{ order }}?{% if not lost %} Não precisa de devolver nada.{% endif %}
confirm_credit: >-
  Lamento. Dou {{ amount|money }} de crédito na loja por {{ goods|series }} do pedido {{ order }}?
replacement_sent: >-
  Pedi uma substituição{% if goods|default([]) %} de {{ goods|series }}{% endif %} para o pedido
  {{ done[0].order_id }}, sem custo (referência {{ done[0].reference }}).
