need_marketing.unsubscribe: Non ricevere più email promozionali
marketing_stopped: >-
  {% if done[0] %}Non sei più nella nostra lista promozionale. Riceverai ancora i messaggi sui tuoi ordini e sul tuo
  account, e non è cambiato nient'altro.{% endif %}
marketing_already_stopped: >-
  Il tuo indirizzo è già fuori dalla nostra lista promozionale. Se ricevi ancora queste email, vuoi che se ne occupi
  una persona?
will_stop_marketing: Non inviarti più email promozionali
