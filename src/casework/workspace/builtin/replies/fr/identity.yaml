what_email: >-
  Avant de consulter un compte, je dois savoir que c'est le vôtre. Quelle adresse e-mail figure sur le compte ou la
  commande ? S'il s'agit d'un cadeau ou si vous n'avez pas accès à cette boîte, demandez à parler à quelqu'un.
what_code: >-
  Si {{ address }} correspond à un compte ou à une commande, j'y ai envoyé un code à six chiffres. Saisissez-le ici
  dans les 10 minutes et je continue. Si rien n'arrive, vérifiez l'adresse ou demandez à parler à quelqu'un.
wrong_code: Ce code n'est pas le bon. Il vous reste {% if tries == 1 %}un essai{% else %}{{ tries }} essais{% endif %}.
link_sent: >-
  Avant de continuer, je dois savoir que cette demande vient de vous. Si {{ address }} correspond à un compte ou à une
  commande, j'y ai envoyé un lien. Appuyez sur le bouton de cette page et je continue.
confirm_by_link: Pour donner votre accord, utilisez le lien que je vous ai envoyé dans un autre e-mail.
step_up_subject: Confirmez votre demande à {{ business }}
code_mail: |
  Votre code pour le chat d'assistance de {{ business }} est {{ code }}. Il est valable 10 minutes.

  Ne le saisissez que dans un chat que vous avez ouvert vous-même. Si vous ne l'avez pas demandé, ignorez cet e-mail.
link_mail: |
  Nous avons reçu une demande d'assistance à votre nom. Pour la lire et la confirmer, ouvrez ce lien dans les 24 heures :

  {{ link }}

  Si vous n'avez pas écrit à {{ business }}, ignorez cet e-mail. Rien ne sera fait sans votre confirmation.
link_ask: Ne confirmez cette demande que si elle vient de vous.
link_button: Confirmer cette demande
link_done: Merci. Nous poursuivons le traitement de votre demande et vous répondrons par e-mail.
asked_elsewhere: Je l'ai ajouté à {{ case }}. Une question vous attend dans le chat ; merci d'y répondre là-bas.
still_to_prove: >-
  {% if asked == "what_email" %}Il me faut encore l'adresse e-mail qui figure sur le compte ou la
  commande.{% elif asked == "what_code" %}Saisissez le code ici dès que vous l'avez, et je continue. Je peux aussi le
  renvoyer.{% else %}Ouvrez le lien que j'ai envoyé, appuyez sur le bouton, et je continue. Je peux aussi renvoyer le
  lien.{% endif %}
confirm_by_mail: |
  Pour donner votre accord, répondez « oui » à cet e-mail dans les 24 heures, ou appuyez sur le bouton de cette page :

  {{ link }}

  Si vous n'avez rien demandé, ignorez cet e-mail.
confirm_calls: |
  Voici ce que je ferais :
  {% for line in lines %}- {{ line }}
  {% endfor %}Dois-je continuer ?
will_refund_payment: "Rembourser {{ amount|money }} pour {{ bill_id }} sur votre moyen de paiement"
will_update_profile: "Remplacer le nom de votre compte par « {{ name }} »"
will_issue_credit: "Vous accorder un avoir de {{ amount|money }} pour {{ order_id }}"
