need_return.status: Consultar uma devolução
return_status: >-
  {% for sent in returns %}{{ sent.goods|series }} da encomenda {{ order }} (referência {{ sent.id }}):
  {% if sent.status == "received" %}já recebemos a devolução.{% else %}ainda não recebemos a devolução, que continua aberta.{% endif %}
  {% endfor %}
no_return: >-
  Não encontro nenhuma devolução aberta da encomenda {{ order }}.
return_refunded: >-
  Recebemos a sua devolução de {{ goods|series }}.
  Reembolsei {{ done|map(attribute="amount")|map("money")|series }} de {{ order }} para o seu meio de pagamento (referência {{ done|map(attribute="reference")|series }}).
  {{ arrival|default("") }}
return_amiss: >-
  A sua devolução de {{ goods|series }} da encomenda {{ order }} não foi registada como previsto, pelo que um colega tem de a analisar.
credit_or_refund: |
  Tenho a indicação de que quer crédito na loja por esta devolução. O que prefere?
  {% for choice in choices %}- {{ choice }}
  {% endfor %}
choice_credit: Crédito na loja
choice_refund: Um reembolso para o meu meio de pagamento
