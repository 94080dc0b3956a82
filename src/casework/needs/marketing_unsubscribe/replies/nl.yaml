need_marketing.unsubscribe: Afmelden voor reclamemails
marketing_stopped: >-
  {% if done[0] %}Je bent afgemeld voor onze reclamemails. Berichten over je bestellingen en je account krijg je nog wel, en
  verder is er niets veranderd.{% endif %}
marketing_already_stopped: >-
  Je adres is al afgemeld voor onze reclamemails. Als je ze toch nog krijgt, wil je dan dat een medewerker ernaar
  kijkt?
will_stop_marketing: Je geen reclamemails meer sturen
