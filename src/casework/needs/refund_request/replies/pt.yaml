need_refund.request: Pedir um reembolso
refund_issued: >-
  Reembolsei {{ done|map(attribute="amount")|map("money")|series }} por {{ order }} para o seu meio de pagamento
  (referência {{ done|map(attribute="reference")|series }}). {{ arrival|default("") }}
nothing_to_refund: >-
  Nada foi cobrado por {{ order }}, por isso não há nada a reembolsar. Quer que uma pessoa veja o caso?
more_than_paid: >-
  Lamento, não posso reembolsar tanto: em {{ order }} só restam {{ left|money }} por reembolsar. Quer que uma pessoa
  veja o caso?
