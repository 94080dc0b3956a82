need_subscription.pause: Mijn abonnement pauzeren
confirm_pause: >-
  Zal ik je abonnement {{ subscription.plan.name }} voor {{ months }}
  {% if months == 1 %}maand{% else %}maanden{% endif %} pauzeren? De verlengingen stoppen dan vanaf
  {{ subscription.period_ends_at|date }}, en tot {{ until|date }} wordt er niets afgeschreven.
subscription_paused: >-
  {% if done[0] %}Je abonnement is gepauzeerd. Tot {{ until|date }} wordt er niets afgeschreven, en daarna
  loopt het vanzelf weer door.{% endif %}
pause_too_long: >-
  Sorry, een pauze kan hooguit {{ limits.max_pause_months }}
  {% if limits.max_pause_months == 1 %}maand{% else %}maanden{% endif %} duren, dus ik heb niets veranderd.
subscription_unchanged: >-
  Je abonnement {{ subscription.plan.name }} {% if subscription.cancels_at %}stopt al op
  {{ subscription.cancels_at|date }}{% else %}is al gepauzeerd{% if subscription.resumes_at %} tot
  {{ subscription.resumes_at|date }}{% endif %}{% endif %}, dus ik heb niets veranderd. Wil je dat een medewerker
  ernaar kijkt?
why_subscription_not_active: >-
  Dat abonnement zit in de proefperiode, is gepauzeerd of heeft een achterstand, dus alleen een medewerker kan dit doen.
why_period_too_long: >-
  Dat abonnement wordt voor een langere periode gefactureerd dan de pauze zou duren.
