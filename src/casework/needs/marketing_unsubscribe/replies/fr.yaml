need_marketing.unsubscribe: Ne plus recevoir d'e-mails publicitaires
marketing_stopped: >-
  {% if done[0] %}Vous ne recevrez plus nos e-mails publicitaires. Vous recevrez toujours les messages sur vos
  commandes et votre compte, et rien d'autre n'a changé.{% endif %}
marketing_already_stopped: >-
  Votre adresse ne figure déjà plus sur notre liste publicitaire. Si vous recevez encore ces e-mails, souhaitez-vous
  qu'une personne y regarde ?
will_stop_marketing: Ne plus vous envoyer d'e-mails publicitaires
