handoff: Uma pessoa da nossa equipa tem o seu caso, {{ case }}, e responde até {{ respond_by|moment }}.
with_team: "{{ case }} está com uma pessoa da nossa equipa, e juntei a sua mensagem. Responderemos por aqui."
in_progress: Ainda estou a tratar de {{ case }} e escrevo aqui assim que tiver o resultado.
approval_needed: >-
  {% set refunds = calls|selectattr("tool", "eq", "refund_payment")|list %}{% if refunds %}Preparei um reembolso de
  {{ refunds|map(attribute="amount")|map("money")|series }} para {{ refunds[0].bill_id }}. Um colega tem de o
  aprovar primeiro, por isso ainda não foi movido dinheiro.{% else %}Preparei a alteração. Um colega tem de a
  aprovar primeiro, por isso ainda nada mudou.{% endif %}
rejected: Um colega analisou o caso e não o aprovou. Vai escrever-lhe aqui até {{ respond_by|moment }}.
denied: >-
  Lamento, não posso fazer isso. {% if why %}{{ why }}{% elif policy %}{{ policy.text }}{% endif %}
  {% if policy %}(Política {{ policy.document }}, versão {{ policy.version }}, secção
  {{ policy.section }}.){% endif %} Quer que uma pessoa veja o caso?
outage: >-
  Não consigo aceder a um dos nossos sistemas, por isso ainda não posso verificar. Guardei a sua solicitação como
  {{ case }} e vou continuar a tentar. Se não voltar em 20 minutos, uma pessoa assume o caso.
checking: >-
  Enviei a solicitação, mas ainda não tenho confirmação. Estou a verificar o que aconteceu e escrevo assim que
  souber. Não precisa de pedir de novo.
paused: Ainda há outra alteração em curso. Continuo com a sua solicitação quando ela terminar.
stopped: Não consegui concluir a sua solicitação. {{ why }}
partly_done: >-
  {% for call in done %}{% if call.tool == "cancel_order" %}O pedido {{ call.order_id }} está cancelado.
  {% elif call.tool == "refund_payment" %}Foi emitido um reembolso de {{ call.amount|money }}. {% else %}A primeira
  parte da sua solicitação está feita. {% endif %}{% endfor %}
settled: >-
  {% set call = done[0] %}{% if call.tool == "refund_payment" %}Novidades sobre {{ call.bill_id }}: o nosso
  prestador de pagamentos concluiu o seu reembolso de {{ call.amount|money }} ({{ call.reference }}). Pode demorar um pouco mais a aparecer.{% else %}Novidades sobre {{ case }}: a alteração está concluída.{% endif %}
failed_later: >-
  {% if call.tool == "refund_payment" %}Lamento: o seu reembolso de {{ call.amount|money }} ({{ call.reference }}) por {{ call.bill_id }}
  falhou antes de chegar. Continuamos a dever-lhe esse valor.{% else %}Lamento: afinal, a alteração que pediu em
  {{ case }} não foi feita.{% endif %}
