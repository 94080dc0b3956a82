need_subscription.resume: Mijn abonnement hervatten
confirm_resume: >-
  Zal ik je abonnement {{ subscription.plan.name }} hervatten? Het wordt dan op
  {{ subscription.period_ends_at|date }} verlengd, voor {{ subscription.plan.price|money }}.
subscription_resumed: >-
  {% if done[0] %}Je abonnement loopt weer, en wordt zoals gewoonlijk verlengd.{% endif %}
nothing_to_resume: >-
  Je abonnement {{ subscription.plan.name }} is niet gepauzeerd of opgezegd, en wordt op
  {{ subscription.period_ends_at|date }} verlengd. Wil je dat een medewerker ernaar kijkt?
