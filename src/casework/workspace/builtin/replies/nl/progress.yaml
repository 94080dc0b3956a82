handoff: Een medewerker van ons team behandelt dit als {{ case }}, en antwoordt uiterlijk {{ respond_by|moment }}.
with_team: >-
  {{ case }} ligt bij een medewerker van ons team, en ik heb je bericht eraan toegevoegd. Je hoort hier van ons.
in_progress: Ik ben nog bezig met {{ case }}, en schrijf je hier zodra ik de uitkomst heb.
approval_needed: >-
  {% set refunds = calls|selectattr("tool", "eq", "refund_payment")|list %}
  {%- if refunds %}Ik heb een terugbetaling van {{ refunds|map(attribute="amount")|map("money")|series }} voor
  {{ refunds[0].bill_id }} klaargezet. Een collega moet die eerst goedkeuren, dus er is nog geen geld overgemaakt.
  {%- else %}Ik heb die wijziging klaargezet. Een collega moet die eerst goedkeuren, dus er is nog niets veranderd.{% endif %}
rejected: >-
  Een collega heeft dit beoordeeld en niet goedgekeurd. Je krijgt hier uiterlijk {{ respond_by|moment }} bericht.
denied: >-
  Sorry, dat kan ik niet doen. {% if why %}{{ why }}{% elif policy %}{{ policy.text }}{% endif %}
  {% if policy %}(Beleid {{ policy.document }}, versie {{ policy.version }}, paragraaf {{ policy.section }}.){% endif %}
  Wil je dat een medewerker het beoordeelt?
outage: >-
  Ik kan een van onze systemen nu niet bereiken, dus ik kan dit nog niet nakijken. Ik heb je verzoek opgeslagen als {{ case }} en
  blijf het proberen. Werkt het binnen 20 minuten niet, dan neemt een medewerker het over.
checking: >-
  Ik heb het verzoek verstuurd, maar heb nog geen bevestiging. Ik zoek uit wat er is gebeurd, en schrijf je zodra ik het
  weet. Je hoeft het niet opnieuw te vragen.
paused: Er loopt hiervoor nog een andere wijziging. Zodra die rond is, ga ik verder met je verzoek.
stopped: Ik kon je verzoek niet afronden. {{ why }}
partly_done: >-
  {% for call in done %}{% if call.tool == "cancel_order" %}Bestelling {{ call.order_id }} is geannuleerd.
  {% elif call.tool == "refund_payment" %}Er is een terugbetaling van {{ call.amount|money }} gedaan.
  {% else %}Het eerste deel van je verzoek is geregeld. {% endif %}{% endfor %}
settled: >-
  {% set call = done[0] %}{% if call.tool == "refund_payment" %}Nieuws over {{ call.bill_id }}: onze betaaldienst
  heeft je terugbetaling van {{ call.amount|money }} ({{ call.reference }}) voltooid. Het kan nog even duren voordat je die ziet.
  {%- else %}Nieuws over {{ case }}: de wijziging is nu voltooid.{% endif %}
failed_later: >-
  {% if call.tool == "refund_payment" %}Het spijt me: je terugbetaling van {{ call.amount|money }} ({{ call.reference }}) voor {{ call.bill_id }} is
  onderweg mislukt. Je hebt dit geld nog tegoed.
  {%- else %}Het spijt me: de wijziging waar je in {{ case }} om vroeg, is toch niet gelukt.{% endif %}
