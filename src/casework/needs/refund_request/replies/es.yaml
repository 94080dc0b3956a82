need_refund.request: Pedir un reembolso
refund_issued: >-
  Te he reembolsado {{ done|map(attribute="amount")|map("money")|series }} por {{ order }} a tu método de pago
  (referencia {{ done|map(attribute="reference")|series }}). {{ arrival|default("") }}
nothing_to_refund: >-
  No se ha cobrado nada por {{ order }}, así que no hay nada que reembolsar. ¿Quieres que lo revise una persona?
more_than_paid: >-
  Lo siento, no puedo reembolsar tanto: en {{ order }} solo quedan {{ left|money }} por reembolsar. ¿Quieres que lo
  revise una persona?
