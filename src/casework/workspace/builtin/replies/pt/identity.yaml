what_email: >-
  Antes de consultar uma conta, preciso de saber que é sua. Qual é o endereço de e-mail da conta ou da encomenda? Se
  foi um presente ou não consegue abrir essa caixa de correio, peça para falar com uma pessoa.
what_code: >-
  Se {{ address }} pertencer a uma conta ou a uma encomenda, enviei para lá um código de seis dígitos. Escreva-o aqui
  nos próximos 10 minutos e eu continuo. Se não chegar, verifique o endereço ou peça para falar com uma pessoa.
wrong_code: Esse código não está correto. Ainda tem {% if tries == 1 %}uma tentativa{% else %}{{ tries }} tentativas{% endif %}.
link_sent: >-
  Antes de continuar, preciso de saber que este pedido é seu. Se {{ address }} pertencer a uma conta ou a uma
  encomenda, enviei para lá uma ligação. Carregue no botão dessa página e eu continuo.
confirm_by_link: Para dizer que sim, use a ligação que lhe enviei noutro e-mail.
step_up_subject: Confirme o seu pedido a {{ business }}
code_mail: |
  O seu código para o chat de apoio de {{ business }} é {{ code }}. É válido durante 10 minutos.

  Escreva-o apenas num chat que tenha aberto. Se não o pediu, pode ignorar este e-mail.
link_mail: |
  Recebemos um pedido de apoio em seu nome. Para o ler e confirmar, abra esta ligação nas próximas 24 horas:

  {{ link }}

  Se não escreveu a {{ business }}, pode ignorar este e-mail. Nada acontece sem a sua confirmação.
link_ask: Confirme este pedido apenas se for seu.
link_button: Confirmar este pedido
link_done: Obrigado. Vamos continuar com o seu pedido e responderemos por e-mail.
asked_elsewhere: Juntei isto a {{ case }}. Tem uma pergunta à sua espera no chat; por favor, responda lá.
still_to_prove: >-
  {% if asked == "what_email" %}Ainda preciso do endereço de e-mail da conta ou do
  pedido.{% elif asked == "what_code" %}Escreva aqui o código quando o tiver e eu continuo. Também o posso enviar de
  novo.{% else %}Abra a ligação que enviei, carregue no botão e eu continuo. Também a posso enviar de novo.{% endif %}
confirm_by_mail: |
  Para avançar, responda «sim» a este e-mail nas próximas 24 horas ou carregue no botão desta página:

  {{ link }}

  Se não fez este pedido, pode ignorar este e-mail.
confirm_calls: |
  É isto que eu faria:
  {% for line in lines %}- {{ line }}
  {% endfor %}Posso avançar?
will_refund_payment: "Reembolsar {{ amount|money }} de {{ bill_id }} para o meio com que pagou"
will_update_profile: "Alterar o nome da sua conta para «{{ name }}»"
will_issue_credit: "Atribuir-lhe {{ amount|money }} de crédito na loja por {{ order_id }}"
