need_billing.payment_method: Atualizar o cartão ou repetir um pagamento
confirm_retry: >-
  A sua fatura de {{ invoice.at|date }} tem {{ invoice.due|money }} por pagar. Cobro esse valor agora no método de
  pagamento registado? {% if others %}Há também uma fatura mais antiga por pagar, que posso tentar a
  seguir.{% endif %} {% if link %}Para usar outro cartão, introduza-o primeiro aqui: {{ link }}{% endif %}
invoice_paid: >-
  {% if done[0] %}O pagamento foi efetuado, e essa fatura já está paga.{% endif %}
card_link: >-
  {% for invoice in unpaid %}A sua fatura de {{ invoice.at|date }} tem {{ invoice.due|money }} por pagar.
  {% endfor %}{% if unpaid %}Diga-me quando quer que tente o pagamento de novo.{% elif retry %}Não encontro nenhuma
  fatura por pagar na sua conta.{% endif %} Não envie dados do cartão numa mensagem. Pode alterar o método de
  pagamento nesta página segura, onde entra com o seu e-mail: {{ link }}
card_by_hand: >-
  Não envie dados do cartão numa mensagem. Um colega vai ajudar com o pagamento.
why_card_declined: >-
  O pagamento foi recusado, pelo que a fatura continua por pagar.
why_nothing_due: >-
  Não há nada por pagar nessa fatura.
