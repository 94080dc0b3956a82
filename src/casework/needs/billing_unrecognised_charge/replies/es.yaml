need_billing.unrecognised_charge: Un cargo que no reconozco
matched_charge: >-
  Lo más parecido en tu cuenta es {{ charge.id }}, del {{ charge.at|date }} ({{ charge.goods|series }}), por
  {{ charge.total|money }}. Un especialista comprobará si realmente es tuyo.
unknown_charge: >-
  Un especialista tiene que rastrear ese cargo. Si crees que otra persona tiene tu tarjeta, avisa ya a tu banco.
