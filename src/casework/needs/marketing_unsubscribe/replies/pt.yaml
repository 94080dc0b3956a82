need_marketing.unsubscribe: Deixar de receber publicidade
marketing_stopped: >-
  {% if done[0] %}Já não está na nossa lista de marketing. Continuará a receber mensagens sobre as suas encomendas e
  a sua conta, e nada mais mudou.{% endif %}
marketing_already_stopped: >-
  O seu endereço já não está na nossa lista de marketing. Se ainda recebe esses e-mails, quer que uma pessoa veja o
  caso?
will_stop_marketing: Deixar de enviar e-mails de marketing
