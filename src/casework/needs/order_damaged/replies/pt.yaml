need_order.damaged: Um artigo danificado ou errado
damage_noted: >-
  Lamento o problema com o pedido {{ order }} ({{ goods|series }}). Um colega vai decidir entre uma substituição e
  um reembolso. Guarde o artigo e a embalagem até lá.
