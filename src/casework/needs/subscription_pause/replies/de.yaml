need_subscription.pause: Mein Abo pausieren
confirm_pause: >-
  Soll ich Ihr Abo {{ subscription.plan.name }} für {{ months }} {% if months == 1 %}Monat{% else %}Monate{% endif %}
  pausieren? Die Verlängerungen würden ab dem {{ subscription.period_ends_at|date }} ausgesetzt, und vor dem
  {{ until|date }} würde nichts abgebucht.
subscription_paused: >-
  {% if done[0] %}Ihr Abo ist pausiert. Vor dem {{ until|date }} wird nichts abgebucht, danach läuft es von selbst
  weiter.{% endif %}
pause_too_long: >-
  Es tut mir leid, eine Pause kann höchstens {{ limits.max_pause_months }}
  {% if limits.max_pause_months == 1 %}Monat{% else %}Monate{% endif %} dauern. Ich habe daher nichts geändert.
subscription_unchanged: >-
  Ihr Abo {{ subscription.plan.name }} {% if subscription.cancels_at %}endet bereits am
  {{ subscription.cancels_at|date }}{% else %}ist bereits pausiert{% if subscription.resumes_at %} bis zum
  {{ subscription.resumes_at|date }}{% endif %}{% endif %}. Ich habe daher nichts geändert. Soll sich das jemand aus
  dem Team ansehen?
why_subscription_not_active: >-
  Dieses Abo ist in der Testphase, pausiert oder im Rückstand, daher kann das nur jemand aus dem Team tun.
why_period_too_long: >-
  Dieser Tarif wird für einen längeren Zeitraum abgerechnet, als die Pause dauern würde.
